"""The few things that Streamlit lacks."""
