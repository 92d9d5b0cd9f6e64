from markdown_it import MarkdownIt


def rendered(markdown):
    """The kind and text of each thing that a reader sees."""
    blocks = MarkdownIt().enable(["table", "strikethrough"]).parse(markdown)
    tokens = (token for block in blocks for token in block.children or [block])
    return [(t.type, t.content) for t in tokens if not t.type.startswith("paragraph")]
