import copy
import csv
import html
import json
import sqlite3
import xml.etree.ElementTree as ET
from collections.abc import Callable
from contextlib import closing
from datetime import datetime
from html.parser import HTMLParser
from pathlib import Path
from typing import Any
from xml.dom import minidom
from xml.sax import saxutils


# parse xml from a string
# get the root Element of xml text
# the service replied with xml, turn it into a tree
def xml_from_string(text: str):
    root = ET.fromstring(text)


# convert an xml element to a string
# serialize an ElementTree node as str
# tostring gives me bytes rather than text
def xml_to_string(element: ET.Element):
    text = ET.tostring(element, encoding="unicode")


# find the first xml element by tag
# search descendants for one node with ElementTree
# get the <price> wherever it's nested
def xml_find(root: ET.Element, tag: str):
    element = root.find(f".//{tag}")


# find all xml elements with a tag
# iterate over matching nodes at any depth
# findall only sees direct children, I need every <item>
def xml_find_all(root: ET.Element, tag: str):
    elements = list(root.iter(tag))


# query xml with xpath
# select nodes by path expression in ElementTree
# get everything matching ./book/author
def xml_xpath(root: ET.Element, path: str):
    elements = root.findall(path)


# find xml elements by attribute value
# filter nodes on an attribute
# which <user> has id="42"
def xml_by_attribute(root: ET.Element, tag: str, name: str, value: str):
    matches = [element for element in root.iter(tag) if element.get(name) == value]


# find xml elements with a namespace
# pass a prefix map to findall
# my search returns nothing because of the xmlns
def xml_namespaced(root: ET.Element, path: str, namespaces: dict[str, str]):
    elements = root.findall(path, namespaces)


# find xml tags in any namespace
# use the {*} wildcard in an ElementTree search
# match <entry> whatever its xmlns happens to be
def xml_any_namespace(root: ET.Element, tag: str):
    elements = root.findall(f".//{{*}}{tag}")


# strip namespaces from xml
# remove the URI prefix from every tag
# names look like {http://...}title and I want plain title
def xml_strip_namespaces(root: ET.Element):
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]


# keep namespace prefixes when writing xml
# register a prefix for a URI with ElementTree
# saving adds ns0: to all my tags
def xml_register_namespace(prefix: str, uri: str):
    ET.register_namespace(prefix, uri)


# list the namespaces in an xml file
# collect prefix to URI declarations
# which xmlns values does this document define
def xml_namespaces(path: str):
    namespaces = dict(declaration for _, declaration in ET.iterparse(path, events=["start-ns"]))


# get the text of a child xml element with a default
# read a subelement's value via findtext
# 'NoneType' has no attribute 'text' when the tag is absent
def xml_child_text(element: ET.Element, tag: str, default: str):
    text = element.findtext(tag, default=default)


# get the text of all matching xml elements
# collect the values of a repeated tag
# list every <title> string in the feed
def xml_texts(root: ET.Element, tag: str):
    texts = [element.text for element in root.iter(tag)]


# get all attributes of an xml element
# copy a node's attrib into a dict
# what name="value" pairs does this tag carry
def xml_attributes(element: ET.Element):
    attributes = dict(element.attrib)


# remove an xml attribute
# delete a key from an Element's attrib
# take the obsolete style="..." off this node
def xml_remove_attribute(element: ET.Element, name: str):
    element.attrib.pop(name, None)


# loop over the children of an xml element
# visit direct subelements with their tag and text
# getchildren no longer exists, what do I use
def xml_children(element: ET.Element):
    for child in element:
        print(child.tag, child.text)


# list the distinct tags in an xml document
# set of element names used in a tree
# I don't know this file's structure, what nodes are in it
def xml_tags(root: ET.Element):
    tags = {element.tag for element in root.iter()}


# check if an xml element exists
# test a find result against None
# "if node:" is false even though the tag is there
def xml_exists(root: ET.Element, path: str):
    exists = root.find(path) is not None


# get the parent of an xml element
# locate the node that contains a given child
# ElementTree has no getparent
def xml_parent(root: ET.Element, element: ET.Element):
    parent = next((node for node in root.iter() if element in node), None)


# add a child xml element
# append a SubElement with text
# put <name>Bob</name> under this node
def xml_add_child(parent: ET.Element, tag: str, text: str):
    child = ET.SubElement(parent, tag)
    child.text = text


# create an xml element with attributes
# construct a standalone ElementTree node
# make a root like <config version="2">
def xml_create(tag: str, attributes: dict[str, str]):
    element = ET.Element(tag, attributes)


# remove xml elements by tag
# delete matching nodes throughout a tree
# get rid of every <debug> in the document
def xml_remove(root: ET.Element, tag: str):
    for parent in list(root.iter()):
        for child in parent.findall(tag):
            parent.remove(child)


# change the text of an element in an xml file
# update a tag's value and save the document
# set <version> to 2.0 in my xml config
def xml_update_text(path: str, tag: str, text: str):
    tree = ET.parse(path)
    for element in tree.iter(tag):
        element.text = text
    tree.write(path, encoding="utf-8", xml_declaration=True)


# rename xml tags
# change the name of matching elements
# all <colour> nodes should become <color>
def xml_rename(root: ET.Element, old: str, new: str):
    for element in root.iter(old):
        element.tag = new


# duplicate an xml element
# append a deep copy of a node to a parent
# use one <row> as a template for another
def xml_duplicate(parent: ET.Element, element: ET.Element):
    parent.append(copy.deepcopy(element))


# sort xml children by an attribute
# reorder subelements in place
# arrange the <entry> nodes by their name
def xml_sort(parent: ET.Element, name: str):
    parent[:] = sorted(parent, key=lambda child: child.get(name, ""))


# add a comment to xml
# append an ET.Comment node
# put <!-- generated --> in my output
def xml_comment(parent: ET.Element, text: str):
    parent.append(ET.Comment(text))


# keep comments when parsing xml
# use a TreeBuilder with insert_comments
# the <!-- notes --> vanish after I load and save
def xml_keep_comments(path: str):
    tree = ET.parse(path, ET.XMLParser(target=ET.TreeBuilder(insert_comments=True)))


# indent an ElementTree
# add line breaks and nesting whitespace with ET.indent
# my generated xml is all on one line
def xml_indent(root: ET.Element):
    ET.indent(root, space="  ")


# convert xml to a dict
# map each child tag to its text
# <user><name>Al</name></user> as a flat python dictionary
def xml_to_dict(text: str):
    data = {child.tag: child.text for child in ET.fromstring(text)}


# convert nested xml to json
# recursively turn elements into objects and dump them
# my frontend wants json but the source is a deep xml tree
def xml_to_json(text: str):
    def convert(element: ET.Element) -> dict[str, Any]:
        children = [convert(child) for child in element]
        return {"tag": element.tag, "attributes": element.attrib, "text": (element.text or "").strip(), "children": children}

    json_text = json.dumps(convert(ET.fromstring(text)))


# convert xml to csv
# export repeated elements as spreadsheet rows
# one line per <record> with its child tags for columns
def xml_to_csv(root: ET.Element, tag: str, columns: list[str], path: str):
    with open(path, "w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(columns)
        writer.writerows([record.findtext(column) for column in columns] for record in root.iter(tag))


# check if xml is well-formed
# validate syntax by catching ParseError
# does this document have mismatched tags
def xml_well_formed(text: str):
    try:
        ET.fromstring(text)
        well_formed = True
    except ET.ParseError:
        well_formed = False


# compare two xml documents
# test equality after canonicalization
# same xml apart from attribute order and whitespace?
def xml_equal(first: str, second: str):
    equal = ET.canonicalize(first, strip_text=True) == ET.canonicalize(second, strip_text=True)


# parse an rss feed
# extract item titles and links from feed xml
# get the headlines out of a blog's rss
def parse_rss(text: str):
    items = [(item.findtext("title"), item.findtext("link")) for item in ET.fromstring(text).iter("item")]


# get the urls from a sitemap
# read each loc entry of sitemap.xml
# which pages does the site list for crawlers
def parse_sitemap(text: str):
    urls = [element.text for element in ET.fromstring(text).findall(".//{*}loc")]


# parse an xml file with minidom
# load a DOM Document from disk
# I'd like the W3C style api for this xml
def dom_parse(path: str):
    document = minidom.parse(path)


# get elements by tag name with minidom
# list matching DOM nodes
# getElementsByTagName like in javascript, on my xml
def dom_elements(document: minidom.Document, tag: str):
    elements = document.getElementsByTagName(tag)


# get the text of a minidom element
# join a DOM node's text children
# nodeValue is None on my element
def dom_text(element: minidom.Element):
    text = "".join(node.data for node in element.childNodes if isinstance(node, minidom.Text))


# read an attribute with minidom
# call getAttribute on a DOM element
# value of name="..." on this dom node
def dom_attribute(element: minidom.Element, name: str):
    value = element.getAttribute(name)


# add an element with minidom
# create a DOM node with text and append it
# build up an xml Document tag by tag
def dom_add(document: minidom.Document, parent: minidom.Element, tag: str, text: str):
    element = document.createElement(tag)
    element.appendChild(document.createTextNode(text))
    parent.appendChild(element)


# add a CDATA section to xml
# embed unescaped text using minidom
# wrap my html snippet in <![CDATA[ ]]>
def dom_cdata(document: minidom.Document, element: minidom.Element, text: str):
    element.appendChild(document.createCDATASection(text))


# save a minidom document
# write a DOM tree to a file with writexml
# store my edited dom back on disk
def dom_save(document: minidom.Document, path: str):
    with open(path, "w", encoding="utf-8") as file:
        document.writexml(file, encoding="utf-8")


# quote a value for an xml attribute
# escape and wrap text with quoteattr
# double quotes in my data break the tag I'm writing
def xml_quote(value: str):
    quoted = saxutils.quoteattr(value)


# convert plain text to html with line breaks
# escape a message and turn newlines into br tags
# user comments lose their lines when shown on a page
def text_to_html(text: str):
    markup = html.escape(text).replace("\n", "<br>\n")


# build an html table from rows
# render a list of lists as escaped tr and td markup
# put my results in a table for an email
def html_table(rows: list[list[object]]):
    body = "".join("<tr>" + "".join(f"<td>{html.escape(str(cell))}</td>" for cell in row) + "</tr>" for row in rows)
    table = f"<table>{body}</table>"


# extract text from html with the standard library
# collect character data using HTMLParser
# drop the tags when I can't install BeautifulSoup
def html_text(markup: str):
    parts = []

    class TextParser(HTMLParser):
        def handle_data(self, data):
            parts.append(data)

    parser = TextParser()
    parser.feed(markup)
    parser.close()
    text = "".join(parts)


# collect links with HTMLParser
# gather href values in handle_starttag
# find a page's anchors with no third-party parser
def html_links(markup: str):
    links = []

    class LinkParser(HTMLParser):
        def handle_starttag(self, tag, attrs):
            if tag == "a":
                links.extend(value for name, value in attrs if name == "href")

    LinkParser().feed(markup)


# connect to a sqlite database
# open or create a .db file
# get a connection to my local database
def sqlite_connect(path: str):
    connection = sqlite3.connect(path)


# open a sqlite database read-only
# connect through a URI with mode=ro
# look at a db with no risk of changing or creating it
def sqlite_read_only(path: Path):
    connection = sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


# wait longer for a locked sqlite database
# raise the busy timeout when connecting
# OperationalError: database is locked
def sqlite_timeout(path: str, seconds: float):
    connection = sqlite3.connect(path, timeout=seconds)


# use a sqlite connection from several threads
# connect with check_same_thread disabled
# SQLite objects created in a thread can only be used in that same thread
def sqlite_threads(path: str):
    connection = sqlite3.connect(path, check_same_thread=False)


# enable autocommit in sqlite
# connect with isolation_level None
# have each statement saved at once without calling commit
def sqlite_autocommit(path: str):
    connection = sqlite3.connect(path, isolation_level=None)


# commit and close a sqlite connection
# save pending changes and release the database
# my inserts are gone the next time I open the file
def sqlite_commit_close(connection: sqlite3.Connection):
    connection.commit()
    connection.close()


# create a sqlite table if it doesn't exist
# define a schema with an auto-incrementing primary key
# "table already exists" on the second run
def sqlite_create_table(connection: sqlite3.Connection):
    connection.execute("CREATE TABLE IF NOT EXISTS users (id INTEGER PRIMARY KEY, name TEXT NOT NULL, email TEXT UNIQUE)")


# run a parameterized sqlite query
# bind values to ? placeholders and fetch all rows
# pass variables into sql without risking injection
def sqlite_query(connection: sqlite3.Connection, sql: str, params: tuple[Any, ...]):
    rows = connection.execute(sql, params).fetchall()


# insert a dict into sqlite
# bind named placeholders from a mapping
# my record is {"name": ..., "email": ...}, store it as a row
def sqlite_insert_dict(connection: sqlite3.Connection, user: dict[str, Any]):
    with connection:
        connection.execute("INSERT INTO users (name, email) VALUES (:name, :email)", user)


# get the id of the last inserted row
# read lastrowid from a sqlite cursor
# which primary key did my new record receive
def sqlite_last_id(cursor: sqlite3.Cursor):
    row_id = cursor.lastrowid


# get the number of affected rows
# read rowcount after an update or delete
# did my statement actually change anything
def sqlite_row_count(cursor: sqlite3.Cursor):
    changed = cursor.rowcount


# update a row in sqlite
# modify a record by id and commit
# change one user's name in the database
def sqlite_update(connection: sqlite3.Connection, user_id: int, name: str):
    with connection:
        connection.execute("UPDATE users SET name = ? WHERE id = ?", (name, user_id))


# delete a row in sqlite
# remove a record by its primary key
# take user 7 out of the table
def sqlite_delete(connection: sqlite3.Connection, user_id: int):
    with connection:
        connection.execute("DELETE FROM users WHERE id = ?", (user_id,))


# upsert in sqlite
# insert a row or update it on conflict
# add the setting if new, otherwise overwrite its value
def sqlite_upsert(connection: sqlite3.Connection, key: str, value: str):
    with connection:
        connection.execute(
            "INSERT INTO settings (key, value) VALUES (?, ?) ON CONFLICT(key) DO UPDATE SET value = excluded.value",
            (key, value),
        )


# insert into sqlite ignoring duplicates
# skip rows that violate a unique constraint
# IntegrityError: UNIQUE constraint failed when I re-import
def sqlite_insert_ignore(connection: sqlite3.Connection, name: str, email: str):
    with connection:
        connection.execute("INSERT OR IGNORE INTO users (name, email) VALUES (?, ?)", (name, email))


# count the rows in a sqlite table
# fetch a single COUNT(*) value
# how many users are in the database
def sqlite_count(connection: sqlite3.Connection):
    (count,) = connection.execute("SELECT COUNT(*) FROM users").fetchone()


# check if a row exists in sqlite
# test whether a lookup matches any record
# is this email already registered in my db
def sqlite_row_exists(connection: sqlite3.Connection, email: str):
    exists = connection.execute("SELECT 1 FROM users WHERE email = ?", (email,)).fetchone() is not None


# query sqlite with a list of values
# bind a python list to an IN clause
# select the rows whose id is one of 3, 8 or 21
def sqlite_in(connection: sqlite3.Connection, ids: list[int]):
    rows = connection.execute("SELECT * FROM users WHERE id IN (SELECT value FROM json_each(?))", (json.dumps(ids),)).fetchall()


# search sqlite with LIKE
# bind a substring pattern as a parameter
# where do the percent signs go when using a placeholder
def sqlite_like(connection: sqlite3.Connection, text: str):
    rows = connection.execute("SELECT * FROM users WHERE name LIKE ?", (f"%{text}%",)).fetchall()


# paginate sqlite results
# fetch one page using LIMIT and OFFSET
# show records 21 to 40 of the table
def sqlite_page(connection: sqlite3.Connection, page: int, size: int):
    rows = connection.execute("SELECT * FROM users ORDER BY id LIMIT ? OFFSET ?", (size, (page - 1) * size)).fetchall()


# get a sqlite column as a flat list
# unwrap single-value result rows
# fetchall gives [(1,), (2,)] but I want [1, 2]
def sqlite_flat(connection: sqlite3.Connection, sql: str):
    values = [row[0] for row in connection.execute(sql)]


# get the column names of a query
# read headers from cursor.description
# what are the fields in this result set called
def sqlite_column_names(cursor: sqlite3.Cursor):
    columns = [column[0] for column in cursor.description]


# list the tables in a sqlite database
# query sqlite_master for table names
# what's the python equivalent of .tables
def sqlite_tables(connection: sqlite3.Connection):
    tables = [name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]


# check if a sqlite table exists
# look for a name in the schema catalog
# avoid "no such table" before querying
def sqlite_table_exists(connection: sqlite3.Connection, table: str):
    row = connection.execute("SELECT 1 FROM sqlite_master WHERE type = 'table' AND name = ?", (table,)).fetchone()
    exists = row is not None


# get the columns of a sqlite table
# read field names and types from table_info
# DESCRIBE doesn't work in sqlite
def sqlite_table_columns(connection: sqlite3.Connection, table: str):
    columns = connection.execute("SELECT name, type FROM pragma_table_info(?)", (table,)).fetchall()


# enable foreign keys in sqlite
# turn on referential integrity for a connection
# ON DELETE CASCADE does nothing
def sqlite_foreign_keys(connection: sqlite3.Connection):
    connection.execute("PRAGMA foreign_keys = ON")


# enable WAL mode in sqlite
# switch the journal to write-ahead logging
# let readers carry on while another process writes
def sqlite_wal(connection: sqlite3.Connection):
    connection.execute("PRAGMA journal_mode = WAL")


# shrink a sqlite database
# reclaim free pages with VACUUM
# the file is just as big after deleting rows
def sqlite_vacuum(connection: sqlite3.Connection):
    connection.execute("VACUUM")


# print the sql that sqlite executes
# trace statements on a connection
# see my queries with the parameters filled in
def sqlite_trace(connection: sqlite3.Connection):
    connection.set_trace_callback(print)


# store a file in sqlite
# insert binary content as a BLOB
# keep an image inside the database
def sqlite_blob(connection: sqlite3.Connection, path: Path):
    with connection:
        connection.execute("INSERT INTO files (name, data) VALUES (?, ?)", (path.name, path.read_bytes()))


# store datetimes in sqlite
# register an ISO adapter and converter for timestamps
# the default datetime adapter is deprecated
def sqlite_datetimes():
    sqlite3.register_adapter(datetime, datetime.isoformat)
    sqlite3.register_converter("datetime", lambda value: datetime.fromisoformat(value.decode()))


# import a csv into sqlite
# load a file's records into a table with executemany
# get users.csv into my database
def sqlite_import_csv(connection: sqlite3.Connection, path: str):
    with open(path, newline="", encoding="utf-8") as file, connection:
        connection.executemany("INSERT INTO users (name, email) VALUES (:name, :email)", csv.DictReader(file))


# export a sqlite query to csv
# write a result set with headers to a file
# hand the table's data to someone who uses Excel
def sqlite_export_csv(connection: sqlite3.Connection, sql: str, path: str):
    cursor = connection.execute(sql)
    with open(path, "w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(column[0] for column in cursor.description)
        writer.writerows(cursor)


# load a sqlite file into memory
# copy a disk database to a :memory: connection
# speed up read-heavy queries by keeping the db in RAM
def sqlite_into_memory(path: str):
    memory = sqlite3.connect(":memory:")
    with closing(sqlite3.connect(path)) as source:
        source.backup(memory)


# add a custom sort order to sqlite
# register a python comparison as a collation
# ORDER BY puts accented names in the wrong place
def sqlite_collation(connection: sqlite3.Connection, name: str, compare: Callable[[str, str], int]):
    connection.create_collation(name, compare)


# get the sqlite version
# release of the linked SQLite library
# is my sqlite new enough for RETURNING
def sqlite_version():
    version = sqlite3.sqlite_version


# count xml elements with a tag
# number of matching nodes in an ElementTree
# how many <order> entries does the file have
def xml_count(root: ET.Element, tag: str):
    count = sum(1 for _ in root.iter(tag))


# merge xml files
# append the children of several documents under one root
# combine my per-suite xml reports into a single tree
def xml_merge(paths: list[str], tag: str):
    merged = ET.Element(tag)
    for path in paths:
        merged.extend(ET.parse(path).getroot())


# serialize xml with a declaration
# get an element as utf-8 bytes with the prolog
# the receiver insists on <?xml version="1.0"?> at the start
def xml_with_declaration(root: ET.Element):
    data = ET.tostring(root, encoding="utf-8", xml_declaration=True)


# parse an xml string with minidom
# get the DOM root element from text
# load xml from a variable using parseString
def dom_from_string(text: str):
    root = minidom.parseString(text).documentElement


# add a column to a sqlite table
# alter a schema only if the field is missing
# "duplicate column name" when my migration runs twice
def sqlite_add_column(connection: sqlite3.Connection):
    columns = [row[1] for row in connection.execute("PRAGMA table_info(users)")]
    if "phone" not in columns:
        connection.execute("ALTER TABLE users ADD COLUMN phone TEXT")


# create an index in sqlite
# speed up lookups on a column
# searching users by email scans the entire table
def sqlite_index(connection: sqlite3.Connection):
    connection.execute("CREATE INDEX IF NOT EXISTS users_email ON users (email)")


# attach another sqlite database
# open a second file on the same connection
# join tables that live in two different .db files
def sqlite_attach(connection: sqlite3.Connection, path: str):
    connection.execute("ATTACH DATABASE ? AS other", (path,))


# check a sqlite database for corruption
# run the integrity_check pragma
# is my db file damaged after the power cut
def sqlite_integrity(connection: sqlite3.Connection):
    intact = connection.execute("PRAGMA integrity_check").fetchone()[0] == "ok"


# delete rows older than a cutoff in sqlite
# remove expired records from a database table
# purge the entries whose timestamp has passed
# run a DELETE with a date condition
def delete_old_rows(connection: sqlite3.Connection, cutoff: str):
    with connection:
        connection.execute("DELETE FROM entries WHERE expires_at < ?", (cutoff,))
