import hashlib
import json
import re
import time
from collections import deque
from pathlib import Path
from urllib.parse import parse_qsl, unquote, urldefrag, urlencode, urljoin, urlparse

import requests
from bs4 import BeautifulSoup, Tag

# scrape numbered pages
# loop over ?page=1, 2, 3 and collect the results
# scrape pagination page parameter
# gather ".title" from 5 pages of `url`
def scrape_numbered(url: str, pages: int, selector: str):
    texts = []
    for page in range(1, pages + 1):
        response = requests.get(url, params={"page": page}, timeout=10)
        response.raise_for_status()
        texts.extend(tag.get_text(strip=True) for tag in BeautifulSoup(response.text, "html.parser").select(selector))
        time.sleep(1)

# crawl the pages of a website
# follow internal links breadth first up to a limit
# simple web crawler
# visit at most 50 pages starting from `start_url`
def crawl(start_url: str, limit: int):
    pages = {}
    queue = deque([start_url])
    while queue and len(pages) < limit:
        url = queue.popleft()
        if url not in pages and urlparse(url).netloc == urlparse(start_url).netloc:
            pages[url] = requests.get(url, timeout=10).text
            links = BeautifulSoup(pages[url], "html.parser").select("a[href]")
            queue.extend(urldefrag(urljoin(url, str(link["href"]))).url for link in links)
            time.sleep(1)

# download all the images on a page
# save every picture of a gallery to a folder
# scrape images to disk
# fetch each img of `soup`, relative to `base_url`, into `folder`
def download_images(soup: BeautifulSoup, base_url: str, folder: Path):
    for number, image in enumerate(soup.select("img[src]:not([src^='data:'])")):
        url = urljoin(base_url, str(image["src"]))
        response = requests.get(url, timeout=30)
        response.raise_for_status()
        (folder / f"{number}{Path(urlparse(url).path).suffix}").write_bytes(response.content)

# cache downloaded pages on disk
# avoid fetching the same URL again while I develop a scraper
# requests file cache
# get `url` from `cache_dir` if it was saved before
def cached_page(url: str, folder: Path):
    path = folder / hashlib.sha256(url.encode()).hexdigest()
    if not path.exists():
        response = requests.get(url, timeout=10)
        response.raise_for_status()
        path.write_bytes(response.content)
    content = path.read_bytes()

# check if a web page has changed
# tell me when a site differs from the last visit
# monitor website hash
# compare `url` with the checksum in `state_file`
def page_changed(url: str, path: Path):
    response = requests.get(url, timeout=10)
    response.raise_for_status()
    digest = hashlib.sha256(response.content).hexdigest()
    changed = not path.exists() or path.read_text() != digest
    path.write_text(digest)

# submit a form with its hidden fields
# my login post is rejected because the CSRF token is missing
# requests csrf token form
# load `login_url` in `session` and post `credentials` with the hidden inputs
def submit_with_hidden(session: requests.Session, url: str, fields: dict[str, str]):
    soup = BeautifulSoup(session.get(url, timeout=10).text, "html.parser")
    hidden = {str(tag["name"]): str(tag.get("value", "")) for tag in soup.select("input[type=hidden][name]")}
    response = session.post(url, data=hidden | fields, timeout=10)

# extract a JavaScript variable from a page
# the data I want is assigned inside a script tag
# scrape json from script var
# read the object given to "window.__DATA__" in `html`
def script_variable(html: str, name: str):
    match = re.search(rf"{re.escape(name)}\s*=\s*", html)
    data = json.JSONDecoder().raw_decode(html, match.end())[0] if match else None

# get the data of a Next.js page
# the content is rendered by React but embedded as JSON
# scrape __NEXT_DATA__
# load the page props from `soup`
def next_data(soup: BeautifulSoup):
    script = soup.select_one("script#__NEXT_DATA__")
    data = json.loads(script.get_text()) if script else None

# get the urls of lazy-loaded images
# src holds only a placeholder and the real link is in data-src
# scrape data-src
# list the true image addresses in `soup`
def lazy_images(soup: BeautifulSoup):
    urls = [image.get("data-src") or image.get("src") for image in soup.find_all("img")]

# get the largest image from a srcset
# pick the highest resolution that a responsive picture offers
# parse srcset
# choose the widest candidate of `img`
def largest_srcset(image: Tag):
    candidates = re.findall(r"([^\s,]\S*)\s+(\d+)w", str(image.get("srcset", "")))
    url = max(candidates, key=lambda candidate: int(candidate[1]))[0] if candidates else image.get("src")

# get a background image url from a style attribute
# the picture is set with inline CSS instead of an img tag
# scrape background-image
# read the url(...) in the style of `div`
def background_url(tag: Tag):
    match = re.search(r"""url\(['"]?(.*?)['"]?\)""", str(tag.get("style", "")))
    url = match[1] if match else None

# get the addresses of mailto links
# read the contact emails that a page links to
# scrape mailto
# list the recipients of the "mailto:" anchors in `soup`
def mailto_addresses(soup: BeautifulSoup):
    addresses = [unquote(urlparse(str(link["href"])).path) for link in soup.select('a[href^="mailto:"]')]

# find the feed url of a page
# where is this blog's RSS or Atom link
# rss autodiscovery
# get the feeds that `soup` declares, resolved against `base_url`
def feed_urls(soup: BeautifulSoup, base_url: str):
    links = soup.select('link[href][type="application/rss+xml"], link[href][type="application/atom+xml"]')
    feeds = [urljoin(base_url, str(link["href"])) for link in links]

# find the favicon of a page
# get a site's icon address with the usual fallback
# scrape favicon url
# locate the icon of `soup` or "/favicon.ico" under `base_url`
def favicon_url(soup: BeautifulSoup, base_url: str):
    link = soup.select_one('link[rel~="icon"][href]')
    icon = urljoin(base_url, str(link["href"]) if link else "/favicon.ico")

# get the target of a meta refresh
# requests does not follow a redirect written in the HTML
# meta refresh url
# read where `soup` sends the browser next
def meta_refresh(soup: BeautifulSoup):
    meta = soup.select_one('meta[http-equiv="refresh" i][content]')
    target = str(meta["content"]).partition("=")[2].strip("'\" ") if meta else None

# parse html hidden inside comments
# the table is in the page source but commented out
# scrape commented table
# build `soup` from `html` with the comment marks removed
def uncomment_html(html: str):
    soup = BeautifulSoup(html.replace("<!--", "").replace("-->", ""), "html.parser")

# parse an html table with merged columns
# cells with colspan shift my values out of line
# scrape table colspan
# read `table`, repeating each spanning cell
def expand_colspans(table: Tag):
    rows = [
        [cell.get_text(strip=True) for cell in row.select("th, td") for _ in range(int(str(cell.get("colspan", "1"))))]
        for row in table.select("tr")
    ]

# find an html table by its header text
# the page has many tables and none has an id
# select table containing column
# pick the table of `soup` with a "Population" heading
def table_by_header(soup: BeautifulSoup, header: str):
    table = next((table for table in soup.select("table") if any(header in cell.get_text() for cell in table.select("th"))), None)

# get the last page number from a pager
# how many pages of results does the listing have
# scrape total pages
# take the highest number among ".pagination a" in `soup`
def last_page(soup: BeautifulSoup, selector: str):
    labels = [link.get_text(strip=True) for link in soup.select(selector)]
    last = max((int(label) for label in labels if label.isdecimal()), default=1)

# remove tracking parameters from a url
# strip the utm_ junk so equal links compare equal
# clean utm url
# drop utm_*, "fbclid" and "gclid" from `link`
def strip_tracking(url: str):
    parsed = urlparse(url)
    kept = [(key, value) for key, value in parse_qsl(parsed.query, keep_blank_values=True) if not key.startswith(("utm_", "fbclid", "gclid"))]
    cleaned = parsed._replace(query=urlencode(kept)).geturl()
