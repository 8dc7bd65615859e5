"""Class lists, in columns or as somebody typed them."""
