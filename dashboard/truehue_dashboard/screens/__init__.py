"""The screens and dialogs that are made of Streamlit's own widgets. They decide no rule."""
