import csv
import json
import logging
import time
import xml.etree.ElementTree as ET
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from email.message import EmailMessage
from http.cookiejar import MozillaCookieJar
from io import BytesIO, StringIO
from pathlib import Path
from typing import Any

import requests
from requests.adapters import HTTPAdapter
from requests.auth import AuthBase


# send a get request
# call a url with the requests library
# hit an endpoint and keep the response object
# make a simple http GET
def get_request(url: str):
    response = requests.get(url, timeout=10)


# send a request with custom headers
# pass a headers dict to requests.get
# the API wants Accept and a few X- fields on the call
def get_with_headers(url: str, extra_headers: dict[str, str]):
    response = requests.get(url, headers=extra_headers, timeout=10)


# set the user agent in requests
# identify my client with a User-Agent header
# the site rejects python-requests as the client name
def get_with_user_agent(url: str, user_agent: str):
    response = requests.get(url, headers={"User-Agent": user_agent}, timeout=10)


# send an api key with a request
# authenticate through the X-API-Key header
# where do I put the key this service gave me
def get_with_api_key(url: str, api_key: str):
    response = requests.get(url, headers={"X-API-Key": api_key}, timeout=10)


# send cookies with a request
# attach a cookie dict to a GET
# reuse my session id on this one call
def get_with_cookies(url: str, cookie_values: dict[str, str]):
    response = requests.get(url, cookies=cookie_values, timeout=10)


# set connect and read timeouts
# give requests separate limits for connecting and responding
# fail fast on a dead host but allow a slow answer
def get_with_timeouts(url: str, connect_seconds: float, read_seconds: float):
    response = requests.get(url, timeout=(connect_seconds, read_seconds))


# handle a request timeout
# catch requests.Timeout and carry on with None
# a slow server shouldn't crash my script
def catch_timeout(url: str, seconds: float):
    try:
        response = requests.get(url, timeout=seconds)
    except requests.Timeout:
        response = None


# handle errors from requests
# catch and log any RequestException
# deal with connection failures and bad statuses in one place
def catch_request_errors(url: str, logger: logging.Logger):
    try:
        response = requests.get(url, timeout=10)
        response.raise_for_status()
    except requests.RequestException:
        logger.exception("Request to %s failed", url)


# raise an exception for a bad status
# turn 4xx and 5xx responses into HTTPError
# requests doesn't complain when the server returns 500
def raise_for_status(response: requests.Response):
    response.raise_for_status()


# get the status code of a response
# read the numeric http result
# was it a 200 or a 404
def status_code(response: requests.Response):
    status = response.status_code


# check if a response was successful
# test response.ok
# did my call go through without an http error
def response_ok(response: requests.Response):
    succeeded = response.ok


# get the error details from an HTTPError
# read the status and body attached to a requests exception
# raise_for_status hides the API's explanation
def http_error_details(error: requests.HTTPError):
    if error.response is not None:
        status, body = error.response.status_code, error.response.text


# parse a response as json
# decode the reply body into python objects
# turn what the API returned into a dict
def response_json(response: requests.Response):
    data = response.json()


# handle a response that isn't json
# fall back to text on JSONDecodeError
# Expecting value: line 1 column 1 (char 0) from an API reply
def response_json_or_text(response: requests.Response):
    try:
        data = response.json()
    except requests.JSONDecodeError:
        data = response.text


# get the bytes of a response
# access the raw binary body
# .text mangles the pdf I fetched
def response_bytes(response: requests.Response):
    data = response.content


# get a response header
# look up one field in response.headers
# what Content-Type or ETag did the server send
# get the content type of a response
def response_header(response: requests.Response, name: str):
    value = response.headers.get(name)


# fix the encoding of a response
# decode the body with the detected charset
# accented letters show up as Ã© in response.text
def response_encoding(response: requests.Response):
    response.encoding = response.apparent_encoding
    text = response.text


# pretty print a json response
# show an API reply with indentation
# eyeball what this endpoint gives back
def print_response(response: requests.Response):
    print(json.dumps(response.json(), indent=2))


# save a response to a file
# write a downloaded body to disk
# store the image I just fetched with requests
def save_response(response: requests.Response, path: Path):
    path.write_bytes(response.content)


# parse an xml response
# load a reply body into ElementTree
# this web service answers in xml rather than json
def response_xml(response: requests.Response):
    root = ET.fromstring(response.content)


# see the request that was sent
# inspect the outgoing method, url, headers and body
# debug what requests actually transmitted
def print_request(response: requests.Response):
    sent = response.request
    print(sent.method, sent.url, sent.headers, sent.body, sep="\n")


# get the redirect history
# list each url in a redirect chain
# which hops did my request pass through
def redirect_history(response: requests.Response):
    hops = [(step.status_code, step.url) for step in response.history]


# don't follow redirects
# read the Location header with allow_redirects off
# where does this 302 point, without going there
def no_redirects(url: str):
    response = requests.get(url, allow_redirects=False, timeout=10)
    location = response.headers.get("Location")


# get the filename of a download
# parse Content-Disposition from a response
# use the name the server suggests for the attachment
def download_name(response: requests.Response):
    header = EmailMessage()
    header["Content-Disposition"] = response.headers.get("Content-Disposition", "")
    filename = Path(header.get_filename("download")).name


# send a head request
# fetch just the headers with requests
# learn about a resource without downloading its body
def head_request(url: str):
    headers = requests.head(url, allow_redirects=True, timeout=10).headers


# send an options request
# ask an endpoint which methods it allows
# does this url accept PUT
def options_request(url: str):
    allowed = requests.options(url, timeout=10).headers.get("Allow")


# send a request with a variable method
# choose the http verb at runtime using requests.request
# GET or POST comes from my config as a string
def dynamic_method(method: str, url: str):
    response = requests.request(method, url, timeout=10)


# post raw bytes
# send a binary body as octet-stream
# the endpoint wants the data itself, not a form
def post_bytes(url: str, data: bytes):
    response = requests.post(url, data=data, headers={"Content-Type": "application/octet-stream"}, timeout=30)


# post xml with requests
# send an xml document as the request body
# call a service that expects application/xml
def post_xml(url: str, xml: str):
    response = requests.post(url, data=xml.encode("utf-8"), headers={"Content-Type": "application/xml"}, timeout=30)


# post json with a bearer token
# send an authenticated payload to an api
# create a record on a service that needs my access token
def post_with_token(url: str, payload: dict[str, Any], token: str):
    response = requests.post(url, json=payload, headers={"Authorization": f"Bearer {token}"}, timeout=10)


# send a graphql query
# post a query and variables and take the data field
# call a GraphQL endpoint with plain requests
def graphql(url: str, query: str, variables: dict[str, Any]):
    response = requests.post(url, json={"query": query, "variables": variables}, timeout=30)
    response.raise_for_status()
    data = response.json()["data"]


# post a message to a slack webhook
# send a text notification to an incoming webhook url
# ping our chat channel when the job finishes
def slack_message(webhook_url: str, text: str):
    requests.post(webhook_url, json={"text": text}, timeout=10).raise_for_status()


# get an oauth2 access token
# exchange client credentials at the token endpoint
# I have a client id and secret and need a bearer token
def oauth_token(token_url: str, client_id: str, client_secret: str):
    response = requests.post(token_url, data={"grant_type": "client_credentials"}, auth=(client_id, client_secret), timeout=10)
    response.raise_for_status()
    token = response.json()["access_token"]


# upload a file with form fields
# send multipart data holding both a document and values
# post a photo together with its title
def upload_with_fields(url: str, path: str, fields: dict[str, str]):
    with open(path, "rb") as file:
        response = requests.post(url, data=fields, files={"file": file}, timeout=60)


# upload multiple files
# post several documents in one multipart request
# attach a whole list of images to a single call
def upload_many(url: str, paths: list[str]):
    with ExitStack() as stack:
        files = [("files", stack.enter_context(open(path, "rb"))) for path in paths]
        response = requests.post(url, files=files, timeout=60)


# upload bytes as a file
# post in-memory content with a filename and mime type
# send my generated csv as an attachment without saving it
def upload_bytes(url: str, data: bytes, filename: str, mime_type: str):
    response = requests.post(url, files={"file": (filename, data, mime_type)}, timeout=60)


# send multipart form data without files
# force multipart encoding for plain fields
# do what curl -F name=value does
def post_multipart(url: str, fields: dict[str, str]):
    response = requests.post(url, files={name: (None, value) for name, value in fields.items()}, timeout=10)


# stream a large upload
# PUT a file object without reading it into memory
# send a huge video to a presigned url
def stream_upload(url: str, path: str):
    with open(path, "rb") as file:
        response = requests.put(url, data=file, timeout=300)


# download a file with progress
# print the bytes received while streaming a download
# let the user see how much has been fetched so far
def download_with_progress(url: str, path: str):
    with requests.get(url, stream=True, timeout=30) as response:
        response.raise_for_status()
        total = response.headers.get("Content-Length", "?")
        with open(path, "wb") as file:
            for chunk in response.iter_content(65536):
                file.write(chunk)
                print(f"\r{file.tell()} of {total} bytes", end="", flush=True)


# resume a download
# continue a partial file using a Range header
# the transfer broke at 80% and I don't want to start over
def resume_download(url: str, path: Path):
    offset = path.stat().st_size if path.exists() else 0
    with requests.get(url, headers={"Range": f"bytes={offset}-"}, stream=True, timeout=30) as response:
        response.raise_for_status()
        with path.open("ab" if response.status_code == 206 else "wb") as file:
            file.writelines(response.iter_content(65536))


# download part of a file
# request a byte range over http
# only the first kilobyte of a remote resource
def download_range(url: str, start: int, end: int):
    response = requests.get(url, headers={"Range": f"bytes={start}-{end}"}, timeout=10)


# download an image from a url
# fetch a small file and save it with requests
# grab this jpg link onto my disk
def download_image(url: str, path: Path):
    response = requests.get(url, timeout=30)
    response.raise_for_status()
    path.write_bytes(response.content)


# download and extract a zip
# fetch an archive over http and unpack it
# get a zipped dataset from a link into a folder
def download_zip(url: str, directory: str):
    response = requests.get(url, timeout=60)
    response.raise_for_status()
    with zipfile.ZipFile(BytesIO(response.content)) as archive:
        archive.extractall(directory)


# read a csv from a url
# fetch remote comma-separated data as dicts
# load an online spreadsheet export without pandas
def download_csv(url: str):
    response = requests.get(url, timeout=30)
    response.raise_for_status()
    rows = list(csv.DictReader(StringIO(response.text)))


# limit the size of a response
# abort a streamed download past a byte cap
# don't let a huge page eat all my memory
def limited_download(response: requests.Response, max_bytes: int):
    data = bytearray()
    for chunk in response.iter_content(65536):
        data += chunk
        if len(data) > max_bytes:
            raise ValueError("response is too large")


# read server-sent events
# print the data lines of an SSE stream
# consume a text/event-stream endpoint as tokens arrive
def server_sent_events(url: str):
    with requests.get(url, headers={"Accept": "text/event-stream"}, stream=True, timeout=60) as response:
        response.raise_for_status()
        for line in response.iter_lines():
            if line.startswith(b"data:"):
                print(line[5:].decode().strip())


# make a conditional request with an etag
# send If-None-Match and check for 304
# only re-download when the resource has changed
def conditional_get(url: str, etag: str):
    response = requests.get(url, headers={"If-None-Match": etag}, timeout=10)
    unchanged = response.status_code == 304


# fetch many urls in parallel
# run requests.get on a thread pool
# downloading 200 pages one by one takes forever
def fetch_parallel(urls: list[str]):
    with ThreadPoolExecutor(max_workers=8) as executor:
        responses = list(executor.map(lambda url: requests.get(url, timeout=10), urls))


# fetch all pages of an api
# increase a page parameter until the results run out
# the endpoint only returns 100 records at a time
def fetch_pages(url: str):
    items = []
    page = 1
    while True:
        response = requests.get(url, params={"page": page}, timeout=10)
        response.raise_for_status()
        batch = response.json()
        if not batch:
            break
        items.extend(batch)
        page += 1


# paginate an api with a cursor
# pass each reply's continuation token to the next call
# keep going while the json has a next_cursor
def fetch_with_cursor(url: str):
    items = []
    cursor = None
    while True:
        response = requests.get(url, params={"cursor": cursor}, timeout=10)
        response.raise_for_status()
        data = response.json()
        items.extend(data["items"])
        if not (cursor := data.get("next_cursor")):
            break


# respect Retry-After on a rate limit
# wait and try again after a 429
# the API says Too Many Requests
def retry_after(url: str):
    response = requests.get(url, timeout=10)
    if response.status_code == 429:
        delay = response.headers.get("Retry-After", "")
        time.sleep(int(delay) if delay.isdigit() else 60)
        response = requests.get(url, timeout=10)


# pause between requests
# throttle a series of GETs with a delay
# be polite to the server while fetching my list of pages
def throttled_fetch(urls: list[str], delay: float):
    responses = []
    for url in urls:
        responses.append(requests.get(url, timeout=10))
        time.sleep(delay)


# poll an api until a job is done
# re-request a status url while it replies 202
# wait for the server to finish preparing my export
def poll_job(url: str, interval: float, attempts: int):
    for _ in range(attempts):
        response = requests.get(url, timeout=10)
        if response.status_code != 202:
            break
        time.sleep(interval)
    else:
        raise TimeoutError(url)


# reuse a connection for several requests
# fetch urls through one Session for keep-alive
# each call repeats the TLS handshake and it's slow
def reuse_connection(urls: list[str]):
    with requests.Session() as session:
        responses = [session.get(url, timeout=10) for url in urls]


# set credentials on a session
# apply basic auth to every call of a Session
# stop repeating my username and password per request
def session_auth(session: requests.Session, user: str, password: str):
    session.auth = (user, password)


# add default query parameters to a session
# send the same params with every call
# api_key must be on each url automatically
def session_params(session: requests.Session, params: dict[str, str]):
    session.params = params


# set a cookie on a session
# add an entry to the requests cookie jar for a domain
# inject a consent cookie before browsing
def session_set_cookie(session: requests.Session, name: str, value: str, domain: str):
    session.cookies.set(name, value, domain=domain)


# clear a session's cookies
# empty the requests cookie jar
# start over as a logged-out visitor
def session_clear_cookies(session: requests.Session):
    session.cookies.clear()


# save session cookies to a file
# write the jar in cookies.txt format
# stay logged in between runs of my script
def session_save_cookies(session: requests.Session, path: str):
    jar = MozillaCookieJar(path)
    for cookie in session.cookies:
        jar.set_cookie(cookie)
    jar.save(ignore_discard=True)


# load cookies.txt into a session
# restore a Netscape cookie file for requests
# pick up the login I saved last time
def session_load_cookies(session: requests.Session, path: str):
    jar = MozillaCookieJar(path)
    jar.load(ignore_discard=True)
    session.cookies.update(jar)


# ignore proxy environment variables in requests
# turn off trust_env on a Session
# HTTP_PROXY from my shell interferes with calls to my dev server
def session_ignore_env(session: requests.Session):
    session.trust_env = False


# increase the connection pool size
# mount an HTTPAdapter with a larger pool_maxsize
# Connection pool is full, discarding connection
def session_pool(session: requests.Session, size: int):
    session.mount("https://", HTTPAdapter(pool_maxsize=size))


# raise on errors for every session request
# add a response hook that checks the status
# I keep forgetting raise_for_status after each call
def session_raise_hook(session: requests.Session):
    session.hooks["response"].append(lambda response, *args, **kwargs: response.raise_for_status())


# write a custom auth class for requests
# subclass AuthBase to add a token header
# plug my own authentication scheme into a session
def session_custom_auth(session: requests.Session, token: str):
    class TokenAuth(AuthBase):
        def __call__(self, request):
            request.headers["Authorization"] = f"Token {token}"
            return request

    session.auth = TokenAuth()


# request with a client certificate
# use mutual TLS in requests
# the API gave me a .crt and a .key to connect with
def client_cert(url: str, cert_path: str, key_path: str):
    response = requests.get(url, cert=(cert_path, key_path), timeout=10)


# send a prepared request
# prepare a Request through a session and transmit it
# I built the call earlier, now fire it with my session's cookies
def send_prepared(session: requests.Session, request: requests.Request):
    response = session.send(session.prepare_request(request), timeout=10)


# enable debug logging for requests
# show urllib3's connection messages
# see every http call my program makes
def requests_debug():
    logging.basicConfig()
    logging.getLogger("urllib3").setLevel(logging.DEBUG)


# create a fake Response object
# build a requests.Response by hand for a test
# give my parser a canned reply with a status and body
def fake_response(status: int, body: bytes):
    response = requests.Response()
    response.status_code = status
    response.raw = BytesIO(body)


# find broken links with requests
# collect the urls that answer with an error status
# which of my site's pages return 404
def broken_urls(urls: list[str]):
    broken = [url for url in urls if not requests.head(url, allow_redirects=True, timeout=10).ok]


# check if a response is json
# test the Content-Type of a reply
# did the server send data or an html error page
def is_json_response(response: requests.Response):
    is_json = response.headers.get("Content-Type", "").startswith("application/json")
