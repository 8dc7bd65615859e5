"""Custom Streamlit components, with their JavaScript and style sheets."""
