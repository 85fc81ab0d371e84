"""The portrait that is drawn for a wrestler who has no uploaded one."""
