from kayfabe.engine.history.struck import blanking, struck_lines


def blank_struck(entries):
    """The entries as an export has them, without the words of struck lines."""
    return list(blanking(entries, struck_lines(entries)))
