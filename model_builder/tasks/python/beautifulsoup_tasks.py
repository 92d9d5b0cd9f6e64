import csv
import json
import re
from collections import Counter
from pathlib import Path
from urllib.parse import urljoin, urlparse

from bs4 import BeautifulSoup, Comment, SoupStrainer, Tag, UnicodeDammit


# parse an html string
# make a BeautifulSoup object from markup
# I have a page's source and want to search through it
def parse_html(html: str):
    soup = BeautifulSoup(html, "html.parser")


# parse a local html file
# load a saved page into BeautifulSoup
# scrape an .html document that's on my disk
def parse_html_file(path: str):
    with open(path, "rb") as file:
        soup = BeautifulSoup(file, "html.parser")


# parse html with a known encoding
# tell BeautifulSoup the charset of some bytes
# the soup guesses wrong and my Cyrillic is garbled
def parse_with_encoding(data: bytes, encoding: str):
    soup = BeautifulSoup(data, "html.parser", from_encoding=encoding)


# parse only certain tags
# limit BeautifulSoup with a SoupStrainer
# building the full tree of a huge page is slow and I need just the links
def parse_only(html: str, name: str):
    soup = BeautifulSoup(html, "html.parser", parse_only=SoupStrainer(name))


# detect the encoding of html bytes
# guess a page's charset with UnicodeDammit
# no idea how this downloaded document is encoded
def detect_encoding(data: bytes):
    encoding = UnicodeDammit(data, is_html=True).original_encoding


# find the first h1 tag
# get the main heading element from the soup
# grab a page's headline with BeautifulSoup
def find_heading(soup: BeautifulSoup):
    heading = soup.find("h1")


# find all tags by name
# get every element of one type from the soup
# give me all the <p> on the page
def find_tags(soup: BeautifulSoup, name: str):
    tags = soup.find_all(name)


# find all headings in html
# collect the text of h1 through h6 in order
# build an outline of a page's sections
def find_headings(soup: BeautifulSoup):
    headings = [tag.get_text(strip=True) for tag in soup.find_all(["h1", "h2", "h3", "h4", "h5", "h6"])]


# find the first n matching tags
# cap find_all with a limit
# only the top five results from the page
def find_limited(soup: BeautifulSoup, name: str, count: int):
    tags = soup.find_all(name, limit=count)


# find the last matching tag
# get the final element for a selector
# the bottom row or last pagination link on the page
def find_last(soup: BeautifulSoup, selector: str):
    tag = soup.select(selector)[-1]


# find a div by class
# get the first div with a given css class
# locate <div class="price"> in the soup
def find_div(soup: BeautifulSoup, class_name: str):
    div = soup.find("div", class_=class_name)


# find elements having several classes
# match tags that carry all of the given class names
# both "card" and "featured", in any order
def find_all_classes(soup: BeautifulSoup, class_names: list[str]):
    tags = soup.select("".join(f".{soup.css.escape(name)}" for name in class_names))


# find elements by partial class name
# match a css class with a regex
# the classes have random endings like title_x7f2
def find_partial_class(soup: BeautifulSoup, prefix: str):
    tags = soup.find_all(class_=re.compile(f"^{re.escape(prefix)}"))


# find html elements by attribute value
# search the soup with an attrs dict
# tags where data-id="5", which I can't write as a keyword
def find_by_attribute(soup: BeautifulSoup, name: str, value: str):
    tags = soup.find_all(True, attrs={name: value})


# find elements that have an attribute
# match tags on the mere presence of an attribute
# everything with an onclick, whatever its value
def find_having_attribute(soup: BeautifulSoup, name: str):
    tags = soup.find_all(lambda tag: tag.has_attr(name))


# find an html element by its text
# locate a tag whose label equals a string
# the link that says Next
def find_by_text(soup: BeautifulSoup, name: str, text: str):
    tag = soup.find(lambda tag: tag.name == name and tag.get_text(strip=True) == text)


# find elements containing some text
# search text nodes by regex and take their parents
# which tags mention "in stock"
def find_containing(soup: BeautifulSoup, pattern: str):
    tags = [node.parent for node in soup.find_all(string=re.compile(pattern))]


# select elements with a css selector
# query the soup like querySelectorAll
# everything matching ul.menu > li a
def select_all(soup: BeautifulSoup, selector: str):
    tags = soup.select(selector)


# select the first css match
# use select_one on the soup
# python's version of querySelector
def select_first(soup: BeautifulSoup, selector: str):
    tag = soup.select_one(selector)


# get an element's text or a default
# read a selector's text safely when it may be missing
# 'NoneType' object has no attribute 'text' while scraping
def text_or_default(soup: BeautifulSoup, selector: str, default: str):
    tag = soup.select_one(selector)
    text = tag.get_text(strip=True) if tag else default


# check if an element exists in html
# test whether a selector matches anything
# does the page show a sold-out badge
def element_exists(soup: BeautifulSoup, selector: str):
    exists = soup.select_one(selector) is not None


# count the tags in a page
# tally html elements by name
# how many divs, links and images does this document use
def count_tags(soup: BeautifulSoup):
    counts = Counter(tag.name for tag in soup.find_all(True))


# get the direct children of a tag
# list child elements without descending further
# find_all also returns nested items and I want one level
def direct_children(tag: Tag):
    children = tag.find_all(True, recursive=False)


# get the parent of a tag
# move one level up in the soup
# which element directly wraps this one
def parent_tag(tag: Tag):
    container = tag.find_parent()


# find the closest ancestor matching a selector
# climb from a tag using css.closest
# from a price, get the product card that it's in
def closest_ancestor(tag: Tag, selector: str):
    ancestor = tag.css.closest(selector)


# get the previous sibling element
# step back to the preceding tag on the same level
# previous_sibling only gives me a newline
def previous_sibling(tag: Tag):
    sibling = tag.find_previous_sibling()


# find the next tag after an element
# search forward through the document with find_next
# the first table that comes after this heading
def next_tag(tag: Tag, name: str):
    following = tag.find_next(name)


# get the content between two headings
# collect siblings until the next tag of the same kind
# all the paragraphs that belong to one h2 section
def section_content(heading: Tag):
    section = []
    for sibling in heading.find_next_siblings():
        if sibling.name == heading.name:
            break
        section.append(sibling)


# get the text right after a tag
# read the bare string following an element
# the value in <b>Price:</b> 10 isn't inside any tag
def text_after(tag: Tag):
    text = str(tag.find_next_sibling(string=True) or "").strip()


# get the text of a tag
# extract an element's content with whitespace trimmed
# just the words inside this span
def tag_text(tag: Tag):
    text = tag.get_text().strip()


# get a tag's own text without its children
# read only the direct text nodes of an element
# leave out what's in the nested span
def own_text(tag: Tag):
    text = "".join(tag.find_all(string=True, recursive=False)).strip()


# get html text with line breaks
# join the text nodes with newlines
# words from separate blocks run together in get_text
def text_with_breaks(soup: BeautifulSoup):
    text = soup.get_text(separator="\n", strip=True)


# get the text pieces of a tag as a list
# iterate over stripped_strings
# each line of an address split by <br> as its own item
def text_pieces(tag: Tag):
    pieces = list(tag.stripped_strings)


# get the text of all paragraphs
# extract every p element's content
# pull the article's prose out of the page
def paragraph_texts(soup: BeautifulSoup):
    paragraphs = [paragraph.get_text().strip() for paragraph in soup.find_all("p")]


# convert an html list to a python list
# read the li items of a ul or ol
# scrape the bullet points
def list_items(list_tag: Tag):
    items = [item.get_text(" ", strip=True) for item in list_tag.find_all("li", recursive=False)]


# get the inner html of a tag
# serialize an element's contents without the element itself
# BeautifulSoup's equivalent of innerHTML
def inner_html(tag: Tag):
    html = tag.decode_contents()


# get the outer html of a tag
# convert a soup element back to a markup string
# I need the source of this node, including its own tags
def outer_html(tag: Tag):
    html = tag.decode()


# get the href of a link
# read an anchor tag's target
# where does this <a> point
def link_href(link: Tag):
    href = link.get("href")


# get an attribute from all matching tags
# collect one attribute's values across a selection
# every data-src on the page's lazy images
def attribute_values(soup: BeautifulSoup, selector: str, name: str):
    values = [tag[name] for tag in soup.select(selector) if tag.has_attr(name)]


# get the data attributes of a tag
# filter an element's attrs to the data- ones
# something like element.dataset in the soup
def data_attributes(tag: Tag):
    data = {name.removeprefix("data-"): value for name, value in tag.attrs.items() if name.startswith("data-")}


# check if a tag has a class
# test an element's class list
# is this menu item marked active
def has_class(tag: Tag, class_name: str):
    present = class_name in tag.get_attribute_list("class")


# get link texts with their urls
# pair each anchor's label with its href
# list what the links say and where they go
def labelled_links(soup: BeautifulSoup):
    links = [(link.get_text(strip=True), link["href"]) for link in soup.select("a[href]")]


# find links to pdf files
# collect absolute urls of anchors ending in .pdf
# which documents can be downloaded from this page
def pdf_links(soup: BeautifulSoup, base_url: str):
    urls = [urljoin(base_url, str(link["href"])) for link in soup.select('a[href$=".pdf" i]')]


# find external links on a page
# keep the anchors that lead to other hosts
# which outside sites does this article refer to
def external_links(soup: BeautifulSoup, base_url: str):
    urls = [urljoin(base_url, str(link["href"])) for link in soup.select("a[href]")]
    external = [url for url in urls if urlparse(url).netloc not in ("", urlparse(base_url).netloc)]


# make all links in html absolute
# rewrite relative hrefs against a base url
# anchors break when I show the scraped page elsewhere
def absolute_links(soup: BeautifulSoup, base_url: str):
    for link in soup.select("a[href]"):
        link["href"] = urljoin(base_url, str(link["href"]))


# get the next page link
# resolve the rel=next anchor of a listing
# where should my scraper go after this page
def next_page(soup: BeautifulSoup, base_url: str):
    link = soup.select_one('[rel~="next"][href]')
    next_url = urljoin(base_url, str(link["href"])) if link else None


# get the open graph tags
# read a page's og: meta properties into a dict
# title and image for a link preview
def open_graph(soup: BeautifulSoup):
    properties = {meta["property"]: meta.get("content") for meta in soup.select('meta[property^="og:"]')}


# get the canonical url of a page
# read the link rel=canonical href
# which address does this document call its official one
def canonical_url(soup: BeautifulSoup):
    link = soup.select_one('link[rel="canonical"]')
    url = link.get("href") if link else None


# extract json-ld from html
# parse the structured data script blocks
# get the schema.org product info embedded in a page
def json_ld(soup: BeautifulSoup):
    documents = [json.loads(script.get_text()) for script in soup.select('script[type="application/ld+json"]')]


# find images without alt text
# list img tags lacking an alt attribute
# accessibility check for undescribed pictures
def images_without_alt(soup: BeautifulSoup):
    images = soup.select("img:not([alt])")


# get the fields of an html form
# map input names to their values
# collect the hidden csrf token and defaults before I submit
def form_fields(form: Tag):
    fields = {field["name"]: field.get("value", "") for field in form.select("input[name]")}


# get the options of a dropdown
# map a select element's values to labels
# scrape the choices in a <select>
def dropdown_options(select: Tag):
    options = {option.get("value"): option.get_text(strip=True) for option in select.find_all("option")}


# convert an html table to dicts
# key each table row by the header cells
# scrape a table as records with column names
def table_dicts(table: Tag):
    header, *rows = [[cell.get_text(strip=True) for cell in row.select("th, td")] for row in table.select("tr")]
    records = [dict(zip(header, row)) for row in rows]


# get one column of an html table
# read the nth cell of each row
# only the second td all the way down
def table_column(table: Tag, position: int):
    values = [cell.get_text(strip=True) for cell in table.select(f"tr > td:nth-of-type({position})")]


# save an html table as csv
# export scraped rows to a spreadsheet file
# get a web page's table into Excel
def table_to_csv(table: Tag, path: str):
    with open(path, "w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([cell.get_text(strip=True) for cell in row.select("th, td")] for row in table.select("tr"))


# parse a definition list
# pair dt terms with dd values
# scrape a product's spec sheet into a dict
def definition_list(tag: Tag):
    specs = {dt.get_text(strip=True): dd.get_text(strip=True) for dt, dd in zip(tag.find_all("dt"), tag.find_all("dd"))}


# scrape repeated cards into records
# extract several fields from each item using selectors
# name and price for every product in the listing
def scrape_cards(soup: BeautifulSoup, card_selector: str, selectors: dict[str, str]):
    records = []
    for card in soup.select(card_selector):
        tags = {field: card.select_one(selector) for field, selector in selectors.items()}
        records.append({field: tag.get_text(strip=True) if tag else None for field, tag in tags.items()})


# remove html comments
# extract all Comment nodes from the soup
# get rid of the <!-- --> blocks in a page
def remove_comments(soup: BeautifulSoup):
    for comment in soup.find_all(string=lambda text: isinstance(text, Comment)):
        comment.extract()


# remove elements matching a selector
# decompose unwanted tags in the soup
# cut the ads and nav bars out before reading the text
def remove_elements(soup: BeautifulSoup, selector: str):
    for tag in soup.select(selector):
        tag.decompose()


# remove empty paragraphs from html
# delete p tags that have no content
# the editor leaves lots of <p></p> behind
def remove_empty_paragraphs(soup: BeautifulSoup):
    for paragraph in soup.find_all("p"):
        if not paragraph.get_text(strip=True) and paragraph.find(True) is None:
            paragraph.decompose()


# remove an attribute from all html tags
# delete one attribute throughout the soup
# strip the inline style from every element
def remove_attribute(soup: BeautifulSoup, name: str):
    for tag in soup.find_all(True):
        tag.attrs.pop(name, None)


# add a class to a tag
# append a css class keeping the existing ones
# mark this element as highlighted
def add_class(tag: Tag, class_name: str):
    tag["class"] = " ".join([*tag.get_attribute_list("class"), class_name])


# make links open in a new tab
# set target and rel on every anchor
# add target="_blank" across my html
def links_in_new_tab(soup: BeautifulSoup):
    for link in soup.select("a[href]"):
        link["target"] = "_blank"
        link["rel"] = "noopener"


# change the text of a tag
# assign a new string to a soup element
# put a different title inside this h1
def set_text(tag: Tag, text: str):
    tag.string = text


# replace text in html without touching tags
# substitute a word in text nodes only
# str.replace on the source also breaks my attributes
def replace_text(soup: BeautifulSoup, old: str, new: str):
    for node in soup.find_all(string=re.compile(re.escape(old))):
        node.replace_with(type(node)(node.replace(old, new)))


# replace br tags with newlines
# convert html line breaks to \n
# keep the poem's lines when I extract its text
def br_to_newline(soup: BeautifulSoup):
    for br in soup.find_all("br"):
        br.replace_with("\n")


# rename html tags
# change the element type of all matches
# make each <b> a <strong>
def rename_tags(soup: BeautifulSoup, old: str, new: str):
    for tag in soup.find_all(old):
        tag.name = new


# replace a tag with other html
# swap an element for a parsed fragment
# put my own snippet where the placeholder div is
def replace_tag(tag: Tag, html: str):
    tag.replace_with(BeautifulSoup(html, "html.parser"))


# insert html after a tag
# add a fragment as an element's next sibling
# drop a notice in just below the heading
def insert_after(tag: Tag, html: str):
    tag.insert_after(BeautifulSoup(html, "html.parser"))


# wrap a tag in another element
# surround a node with a new parent
# put each table inside a div
def wrap_tag(soup: BeautifulSoup, tag: Tag, name: str):
    wrapper = tag.wrap(soup.new_tag(name))


# add a stylesheet to an html page
# append a link element to the head
# inject my css file into a document
def add_stylesheet(soup: BeautifulSoup, href: str):
    (soup.head or soup).append(soup.new_tag("link", rel="stylesheet", href=href))


# save modified html to a file
# write the soup back to disk
# keep the changes I made with BeautifulSoup
def save_soup(soup: BeautifulSoup, path: Path):
    path.write_bytes(soup.encode("utf-8"))


# get the source line of a tag
# position of an element in the original html
# report where in the file this bad link is
def source_line(tag: Tag):
    line, column = tag.sourceline, tag.sourcepos


# get the script urls of a page
# list the src of every external javascript tag
# which js files does this site load
def script_urls(soup: BeautifulSoup):
    urls = [script["src"] for script in soup.select("script[src]")]


# get the value next to a table label
# find a th by its text and read the adjacent td
# scrape the cell beside "Population" in an infobox
def value_by_label(table: Tag, label: str):
    header = table.find(lambda tag: tag.name == "th" and tag.get_text(strip=True) == label)
    cell = header.find_next_sibling("td") if header else None
    value = cell.get_text(strip=True) if cell else None


# find the heading above an element
# search backwards through the soup with find_previous
# which section is this table under
def heading_above(tag: Tag):
    heading = tag.find_previous(["h1", "h2", "h3", "h4", "h5", "h6"])


# get the src of all images
# list the source attribute of each img tag
# collect the picture links of a page as written
# extract image urls from parsed html
def image_sources(soup: BeautifulSoup):
    sources = [image["src"] for image in soup.find_all("img", src=True)]
