"""Finding each sheet's XML in a workbook. Read-only openpyxl gives neither that nor a sheet's merged cells."""

import posixpath
from collections.abc import Mapping
from xml.etree.ElementTree import fromstring

_LINK_ID = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}id"


def sheet_paths(parts: Mapping[str, bytes]) -> dict[str, str]:
    """The name of the ZIP member that holds each sheet, by the sheet's title.

    Call it after openpyxl has opened the workbook, which refuses XML that expands entities.
    """
    types = fromstring(parts["[Content_Types].xml"]).findall("{*}Override")
    stated = {each.attrib["PartName"][1:] for each in types if each.attrib["ContentType"].endswith(".main+xml")}
    (workbook,) = stated or {"xl/workbook.xml"}
    folder, name = posixpath.split(workbook)
    links = fromstring(parts[posixpath.join(folder, "_rels", f"{name}.rels")])
    paths = {link.get("Id"): posixpath.normpath(posixpath.join("/", folder, link.attrib["Target"])) for link in links}
    sheets = fromstring(parts[workbook]).findall("{*}sheets/{*}sheet")
    return {sheet.attrib["name"]: paths[sheet.get(_LINK_ID)][1:] for sheet in sheets if sheet.get(_LINK_ID)}
