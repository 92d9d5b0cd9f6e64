import base64
import functools
import http.client
import http.cookiejar
import json
import posixpath
import selectors
import socket
import socketserver
import ssl
import struct
import threading
import time
import urllib.error
import urllib.request
import webbrowser
from collections.abc import Callable
from datetime import UTC, datetime
from http import HTTPStatus
from http.cookies import SimpleCookie
from http.server import (
    BaseHTTPRequestHandler,
    HTTPServer,
    SimpleHTTPRequestHandler,
    ThreadingHTTPServer,
)
from pathlib import Path
from typing import Any
from urllib.parse import (
    parse_qs,
    parse_qsl,
    quote,
    quote_plus,
    unquote,
    unquote_plus,
    urlencode,
    urlparse,
    urlunparse,
)


# parse a url into its parts
# split a link into scheme, host, path and query
# break a web address down into components
def parse_url(url: str):
    parts = urlparse(url)


# get the path of a url
# extract what follows the domain, without the query
# from https://example.com/a/b?x=1 I want /a/b
def url_path(url: str):
    path = urlparse(url).path


# get the port of a url
# read a link's port number with the scheme's default
# is this address on 443, 80 or something custom
def url_port(url: str):
    parts = urlparse(url)
    port = parts.port or (443 if parts.scheme == "https" else 80)


# get the base url
# keep just the scheme and host of a link
# reduce https://example.com/docs/page to its origin
def url_origin(url: str):
    parts = urlparse(url)
    origin = f"{parts.scheme}://{parts.netloc}"


# get the filename from a url
# take the decoded last segment of a link's path
# what should I call the file I download from this address
def url_filename(url: str):
    filename = posixpath.basename(unquote(urlparse(url).path))


# get the file extension from a url
# find a link's suffix ignoring the query string
# is photo.png?size=2 a png
def url_extension(url: str):
    extension = posixpath.splitext(urlparse(url).path)[1]


# split a url path into segments
# list the pieces between the slashes of a link
# /users/42/posts as users, 42 and posts
def url_segments(url: str):
    segments = [segment for segment in urlparse(url).path.split("/") if segment]


# get one query parameter from a url
# read a single named value out of a link
# pull the v= video id from an address
def url_parameter(url: str, name: str):
    value = dict(parse_qsl(urlparse(url).query)).get(name)


# add query parameters to a url
# merge new values into a link's existing query string
# set page=3 on an address that already has a question mark
def add_parameters(url: str, params: dict[str, str]):
    parts = urlparse(url)
    query = parse_qs(parts.query, keep_blank_values=True) | params
    new_url = parts._replace(query=urlencode(query, doseq=True)).geturl()


# remove a query parameter from a url
# drop one key from a link and keep the others
# strip utm_source out of this address
def remove_parameter(url: str, name: str):
    parts = urlparse(url)
    pairs = [pair for pair in parse_qsl(parts.query, keep_blank_values=True) if pair[0] != name]
    new_url = parts._replace(query=urlencode(pairs)).geturl()


# encode list values in a query string
# repeat a key for each item using doseq
# I need tag=a&tag=b but get an escaped python list
def encode_lists(params: dict[str, list[str]]):
    query = urlencode(params, doseq=True)


# encode spaces as %20 in a query string
# urlencode with quote instead of quote_plus
# the server doesn't understand + in my parameters
def encode_percent_spaces(params: dict[str, str]):
    query = urlencode(params, quote_via=quote)


# url-encode a search term with plus signs
# escape a form value using quote_plus
# make "rock & roll" into rock+%26+roll
def encode_plus(text: str):
    encoded = quote_plus(text)


# decode a url value with plus signs
# unescape form encoding using unquote_plus
# hello+world should come back with a space
def decode_plus(text: str):
    decoded = unquote_plus(text)


# build a url from parts
# assemble host, path and parameters with urlunparse
# construct an https link without gluing strings together
def build_url(host: str, path: str, params: dict[str, str]):
    url = urlunparse(("https", host, quote(path), "", urlencode(params), ""))


# check if a string is a valid url
# verify that a link has an http scheme and a host
# did the user type a proper web address
def is_valid_url(text: str):
    try:
        parts = urlparse(text)
        valid = parts.scheme in ("http", "https") and bool(parts.hostname)
    except ValueError:
        valid = False


# change a url to https
# replace the scheme of a link
# upgrade an http:// address to the secure one
def to_https(url: str):
    secure_url = urlparse(url)._replace(scheme="https").geturl()


# replace the host in a url
# swap a link's domain keeping path and query
# point this production address at staging
def replace_host(url: str, host: str):
    new_url = urlparse(url)._replace(netloc=host).geturl()


# check if a url belongs to a domain
# test a link's host against a site and its subdomains
# keep my crawler on example.com
def in_domain(url: str, domain: str):
    host = urlparse(url).hostname or ""
    same_site = host == domain or host.endswith(f".{domain}")


# parse a database connection url
# get user, password, host and name from a DSN
# split postgres://user:pw@db:5432/app into settings
def parse_database_url(url: str):
    parts = urlparse(url)
    user, password = unquote(parts.username or ""), unquote(parts.password or "")
    host, port, database = parts.hostname, parts.port, parts.path.lstrip("/")


# convert a file url to a path
# turn a file:// URI into a local filename
# I was given file:///tmp/my%20doc.txt and need to open it
def file_url_to_path(url: str):
    path = Path(urllib.request.url2pathname(urlparse(url).path))


# set a user agent with urllib
# send a custom User-Agent on urlopen
# the site answers 403 to the default Python-urllib client name
def urllib_user_agent(url: str, user_agent: str):
    request = urllib.request.Request(url, headers={"User-Agent": user_agent})
    with urllib.request.urlopen(request, timeout=10) as response:
        body = response.read()


# post a form with urllib
# submit urlencoded fields through urlopen
# POST data should be bytes, how do I send my dict with no requests library
def urllib_form(url: str, fields: dict[str, str]):
    with urllib.request.urlopen(url, urlencode(fields).encode(), timeout=10) as response:
        body = response.read()


# get the status code with urllib
# read the HTTP status even when urlopen raises HTTPError
# a 404 throws an exception and I only want the number
def urllib_status(url: str):
    try:
        with urllib.request.urlopen(url, timeout=10) as response:
            status = response.status
    except urllib.error.HTTPError as error:
        status = error.code


# read the body of an HTTPError
# get the server's message from a failed urlopen
# 400 Bad Request, but what did the API actually say
def urllib_error_body(error: urllib.error.HTTPError):
    message = error.read().decode("utf-8", errors="replace")


# send a HEAD request with urllib
# fetch only the response headers through urlopen
# check a link's content type using just the standard library
def urllib_head(url: str):
    with urllib.request.urlopen(urllib.request.Request(url, method="HEAD"), timeout=10) as response:
        headers = dict(response.headers)


# choose the http method in urllib
# send PUT or DELETE with a Request object
# urlopen only seems to do GET and POST
def urllib_method(url: str, method: str, data: bytes):
    with urllib.request.urlopen(urllib.request.Request(url, data, method=method), timeout=10) as response:
        body = response.read()


# use basic auth with urllib
# add an Authorization header to a Request
# log in with a username and password using only the stdlib
def urllib_basic_auth(request: urllib.request.Request, user: str, password: str):
    token = base64.b64encode(f"{user}:{password}".encode()).decode()
    request.add_unredirected_header("Authorization", f"Basic {token}")


# use a proxy with urllib
# build an opener with a ProxyHandler
# urlopen has to go through our corporate gateway
def urllib_proxy(proxy_url: str):
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({"http": proxy_url, "https": proxy_url}))


# keep cookies with urllib
# create an opener backed by a CookieJar
# stay logged in between urlopen calls
def urllib_cookies():
    jar = http.cookiejar.CookieJar()
    opener = urllib.request.build_opener(urllib.request.HTTPCookieProcessor(jar))


# decode a urlopen response with its charset
# turn response bytes into text per the Content-Type
# the page isn't utf-8 and my decode call fails
def urllib_decode(response: http.client.HTTPResponse):
    text = response.read().decode(response.headers.get_content_charset("utf-8"))


# get the system proxy settings
# read the configured proxies with getproxies
# which proxy will python pick up from the environment
def system_proxies():
    proxies = urllib.request.getproxies()


# make a request with http.client
# GET a path over an HTTPSConnection
# low-level https call with status and body
def http_client_get(host: str, path: str):
    connection = http.client.HTTPSConnection(host, timeout=10)
    try:
        connection.request("GET", path)
        response = connection.getresponse()
        status, body = response.status, response.read()
    finally:
        connection.close()


# post json with http.client
# send a payload over an open HTTPConnection
# raw stdlib POST on a connection I keep alive
def http_client_post(connection: http.client.HTTPConnection, path: str, data: dict[str, Any]):
    connection.request("POST", path, json.dumps(data), {"Content-Type": "application/json"})
    body = connection.getresponse().read()


# check if a status code means success
# test for the 2xx range using HTTPStatus
# is 204 a good response
def is_success(code: int):
    success = code in range(HTTPStatus.OK, HTTPStatus.MULTIPLE_CHOICES)


# build a Set-Cookie header
# format a secure cookie with SimpleCookie
# produce the header value for an HttpOnly session cookie
def set_cookie_header(name: str, value: str):
    cookie = SimpleCookie({name: value})
    cookie[name].update({"path": "/", "httponly": "true", "secure": "true"})
    header = cookie[name].OutputString()


# write a minimal http server
# handle GET with BaseHTTPRequestHandler
# answer web requests with some text and no framework
def minimal_server(port: int, text: str):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/plain; charset=utf-8")
            self.end_headers()
            self.wfile.write(text.encode())

    with HTTPServer(("127.0.0.1", port), Handler) as server:
        server.serve_forever()


# read the POST body in http.server
# get the request payload from a handler's rfile
# do_POST hangs when I call read with no size
def handler_body(handler: BaseHTTPRequestHandler):
    body = handler.rfile.read(int(handler.headers.get("Content-Length", 0)))


# send json from http.server
# write a json reply in a request handler
# make my stdlib mock API return a dict
def handler_json(handler: BaseHTTPRequestHandler, data: dict[str, Any]):
    body = json.dumps(data).encode()
    handler.send_response(200)
    handler.send_header("Content-Type", "application/json")
    handler.send_header("Content-Length", str(len(body)))
    handler.end_headers()
    handler.wfile.write(body)


# redirect in http.server
# reply 302 with a Location header from a handler
# bounce the browser to another page in do_GET
def handler_redirect(handler: BaseHTTPRequestHandler, location: str):
    handler.send_response(HTTPStatus.FOUND)
    handler.send_header("Location", location)
    handler.end_headers()


# serve a specific folder over http
# pass a directory to SimpleHTTPRequestHandler
# preview my build output locally without changing into it
def serve_folder(directory: str, port: int):
    handler = functools.partial(SimpleHTTPRequestHandler, directory=directory)
    with ThreadingHTTPServer(("127.0.0.1", port), handler) as server:
        server.serve_forever()


# run an http server in a background thread
# call serve_forever without blocking
# start a local stub server and carry on with my test
def server_in_thread(server: HTTPServer):
    threading.Thread(target=server.serve_forever, daemon=True).start()


# stop an http server
# end serve_forever and release the port
# shut down my stdlib web server from another thread
def stop_server(server: HTTPServer):
    server.shutdown()
    server.server_close()


# enable https on http.server
# wrap a server's socket with a certificate
# serve my local test pages over TLS
def server_tls(server: HTTPServer, cert_path: str, key_path: str):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(cert_path, key_path)
    server.socket = context.wrap_socket(server.socket, server_side=True)


# connect a tcp socket
# open a client connection to a host and port
# dial a server and keep the socket for later
def tcp_connect(host: str, port: int):
    sock = socket.create_connection((host, port), timeout=10)


# bind and listen on a socket
# create a TCP server socket step by step
# start waiting for clients on a port
def tcp_listen(host: str, port: int):
    server = socket.socket(socket.AF_INET, socket.SOCK_STREAM)
    server.bind((host, port))
    server.listen()


# reuse a socket address
# set SO_REUSEADDR before binding
# OSError: Address already in use after restarting my server
def reuse_address(sock: socket.socket):
    sock.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)


# set a socket timeout
# limit how long socket calls may block
# recv waits forever when the peer goes quiet
def socket_timeout(sock: socket.socket, seconds: float):
    sock.settimeout(seconds)


# set a default timeout for all sockets
# apply a global network time limit
# a library I use hangs on connections and has no timeout option
def default_timeout(seconds: float):
    socket.setdefaulttimeout(seconds)


# make a socket non-blocking
# turn off blocking mode
# recv should return immediately when there's no data
def non_blocking(sock: socket.socket):
    sock.setblocking(False)


# enable tcp keepalive
# set SO_KEEPALIVE on a connection
# notice when an idle peer has silently disappeared
def keepalive(sock: socket.socket):
    sock.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)


# disable Nagle's algorithm
# set TCP_NODELAY on a socket
# my small packets are delayed by 40 ms
def no_delay(sock: socket.socket):
    sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)


# send a string over a socket
# encode text and transmit all of it
# a bytes-like object is required, not 'str' on send
def send_text(sock: socket.socket, text: str):
    sock.sendall(text.encode("utf-8"))


# receive all data from a socket
# call recv until the peer closes
# I only get the first part of the reply
def receive_all(sock: socket.socket):
    data = bytearray()
    while chunk := sock.recv(4096):
        data += chunk


# receive exactly n bytes from a socket
# loop on recv until a full message has arrived
# tcp delivers my fixed-size record in fragments
def receive_exact(sock: socket.socket, size: int):
    data = bytearray()
    while len(data) < size:
        chunk = sock.recv(size - len(data))
        if not chunk:
            raise ConnectionError("connection closed early")
        data += chunk


# read lines from a socket
# treat a connection as a text file with makefile
# the protocol is newline-delimited and recv splits it anywhere
def socket_lines(sock: socket.socket):
    with sock.makefile("r", encoding="utf-8") as stream:
        for line in stream:
            print(line, end="")


# send a length-prefixed message
# frame a payload with a four-byte size header
# two sends get merged into one recv on the other side
def send_framed(sock: socket.socket, data: bytes):
    sock.sendall(struct.pack("!I", len(data)) + data)


# send json over a socket
# transmit a dict as one line of text
# pass structured data between my client and server
def send_json(sock: socket.socket, data: dict[str, Any]):
    sock.sendall(json.dumps(data).encode() + b"\n")


# send a file over a socket
# transfer a document on a connection with sendfile
# push a file's bytes to the connected peer
def send_file(sock: socket.socket, path: str):
    with open(path, "rb") as file:
        sock.sendfile(file)


# signal the end of sending on a socket
# half-close a connection with SHUT_WR
# tell the server I'm done writing but still read its answer
def half_close(sock: socket.socket):
    sock.shutdown(socket.SHUT_WR)


# get the address of a connected peer
# remote ip and port of a socket
# who is on the other end of this connection
def peer_address(sock: socket.socket):
    host, port = sock.getpeername()[:2]


# get the local ip address
# find the interface address used to reach a given host
# gethostbyname says 127.0.0.1 but I want my LAN ip
def local_ip(remote_host: str):
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as sock:
        sock.connect((remote_host, 80))
        ip = sock.getsockname()[0]


# get the fully qualified domain name
# this machine's FQDN
# hostname including the domain part
def fqdn():
    name = socket.getfqdn()


# list the network interfaces
# names of this computer's adapters
# do I have eth0 or wlan0
def network_interfaces():
    names = [name for _, name in socket.if_nameindex()]


# wait for a port to open
# retry connecting until a service is up
# hold my tests until the database container accepts connections
def wait_for_port(host: str, port: int, timeout: float):
    deadline = time.monotonic() + timeout
    while True:
        try:
            socket.create_connection((host, port), timeout=1).close()
            break
        except OSError:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.5)


# handle each client in its own thread
# accept connections in a loop and spawn workers
# my socket server can only talk to one user at a time
def threaded_accept(server: socket.socket, handle: Callable[[socket.socket], object]):
    while True:
        client, _ = server.accept()
        threading.Thread(target=handle, args=(client,), daemon=True).start()


# write an echo server with socketserver
# serve lines back using a ThreadingTCPServer
# quick tcp service that repeats whatever it receives
def echo_server(port: int):
    class EchoHandler(socketserver.StreamRequestHandler):
        def handle(self):
            for line in self.rfile:
                self.wfile.write(line)

    with socketserver.ThreadingTCPServer(("127.0.0.1", port), EchoHandler) as server:
        server.serve_forever()


# watch a socket with selectors
# register a connection for read events with a callback
# multiplex many clients on a single thread
def register_socket(selector: selectors.BaseSelector, sock: socket.socket, callback: Callable[..., object]):
    sock.setblocking(False)
    selector.register(sock, selectors.EVENT_READ, callback)


# send a udp broadcast
# enable SO_BROADCAST and address the whole LAN
# announce my service to every device on the local network
def udp_broadcast(data: bytes, port: int):
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as sock:
        sock.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, 1)
        sock.sendto(data, ("<broadcast>", port))


# join a multicast group
# subscribe a UDP socket with IP_ADD_MEMBERSHIP
# receive the packets sent to 239.1.1.1
def join_multicast(sock: socket.socket, group: str):
    membership = socket.inet_aton(group) + struct.pack("!I", socket.INADDR_ANY)
    sock.setsockopt(socket.IPPROTO_IP, socket.IP_ADD_MEMBERSHIP, membership)


# connect to a unix domain socket
# open an AF_UNIX stream by path
# talk to my local daemon through its .sock file
def unix_connect(path: str):
    sock = socket.socket(socket.AF_UNIX, socket.SOCK_STREAM)
    sock.connect(path)


# create a pair of connected sockets
# get two linked endpoints with socketpair
# test my protocol code without opening a port
def socket_pair():
    left, right = socket.socketpair()


# wrap a socket with tls
# upgrade a client connection using the default ssl context
# ssl.wrap_socket is gone, what replaces it
def wrap_tls(sock: socket.socket, host: str):
    tls_sock = ssl.create_default_context().wrap_socket(sock, server_hostname=host)


# trust a custom ca in an ssl context
# load my own root certificate for verification
# CERTIFICATE_VERIFY_FAILED against our self-signed internal server
def custom_ca(ca_path: str):
    context = ssl.create_default_context(cafile=ca_path)


# add a client certificate to an ssl context
# load a cert and key for mutual TLS
# the server demands that I prove my identity in the handshake
def client_certificate(context: ssl.SSLContext, cert_path: str, key_path: str):
    context.load_cert_chain(cert_path, key_path)


# require a minimum tls version
# restrict an SSLContext to TLS 1.3
# refuse older encryption protocols
def minimum_tls(context: ssl.SSLContext):
    context.minimum_version = ssl.TLSVersion.TLSv1_3


# get the expiry date of an ssl certificate
# read notAfter from a site's cert as a datetime
# when do I need to renew https for my domain
def certificate_expiry(host: str):
    context = ssl.create_default_context()
    with socket.create_connection((host, 443), timeout=10) as sock, context.wrap_socket(sock, server_hostname=host) as tls:
        certificate = tls.getpeercert() or {}
    expires = datetime.fromtimestamp(ssl.cert_time_to_seconds(str(certificate["notAfter"])), UTC)


# get the negotiated tls version and cipher
# inspect the protocol of an SSLSocket
# what encryption did this connection end up with
def tls_details(sock: ssl.SSLSocket):
    version = sock.version()
    cipher = sock.cipher()


# convert a PEM certificate to DER
# decode a text cert into its binary form
# I have BEGIN CERTIFICATE text and need raw bytes
def pem_to_der(pem: str):
    der = ssl.PEM_cert_to_DER_cert(pem)


# find the system ca certificates
# get the default verify paths
# where does python look for trusted roots
def ca_paths():
    paths = ssl.get_default_verify_paths()


# open a local html file in the browser
# show a file URI with webbrowser
# display the report I just generated
def open_html(path: Path):
    webbrowser.open(path.resolve().as_uri())


# open several urls in browser tabs
# launch each link in a new tab
# bring up all my morning sites at once
def open_tabs(urls: list[str]):
    for url in urls:
        webbrowser.open_new_tab(url)


# open a url in a specific browser
# pick a controller with webbrowser.get
# use firefox even though it's not the default
def open_in_browser(url: str, browser: str):
    webbrowser.get(browser).open(url)


# check if a url is absolute
# test whether a link names its own host
# tell /about apart from https://example.com/about
def is_absolute_url(url: str):
    absolute = bool(urlparse(url).netloc)


# add a scheme to a url if missing
# default a bare address to https
# users type example.com with no protocol in front
def ensure_scheme(url: str):
    full_url = url if urlparse(url).scheme in ("http", "https") else f"https://{url}"


# remove the credentials from a url
# drop user and password from a link's netloc
# log a connection string without leaking the secret
def strip_credentials(url: str):
    parts = urlparse(url)
    safe_url = parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl()


# get the port number of a service
# look up a well-known protocol with getservbyname
# which port does imaps use
def service_port(name: str):
    port = socket.getservbyname(name)
