import asyncio
import concurrent.futures
import dbm
import email
import email.policy
import email.utils
import ftplib
import http.client
import imaplib
import ipaddress
import logging
import mailbox
import multiprocessing
import multiprocessing.pool
import netrc
import poplib
import queue
import smtplib
import socket
import socketserver
import sqlite3
import ssl
import threading
import urllib.parse
import urllib.request
import urllib.robotparser
import xml.etree.ElementTree as ET
import xml.sax.saxutils
import xmlrpc.client
from collections.abc import Awaitable, Callable
from datetime import datetime
from email.message import EmailMessage
from http.cookiejar import CookieJar
from http.server import BaseHTTPRequestHandler
from multiprocessing.connection import Connection
from typing import Any
from wsgiref.simple_server import make_server
from xml.dom import minidom


# schedule any awaitable as a future
# wrap a coroutine or future with asyncio.ensure_future
# create_task rejects my awaitable because it is not a coroutine
async def ensure_future(awaitable: Awaitable[Any]):
    future = asyncio.ensure_future(awaitable)


# await something until an absolute deadline
# share one cutoff on the loop clock with asyncio.timeout_at
# all steps of a request must finish by the same moment
async def until_deadline(awaitable: Awaitable[Any], deadline: float):
    async with asyncio.timeout_at(deadline):
        result = await awaitable


# create an asyncio priority queue
# make an awaitable queue that yields the lowest entry first
# urgent jobs should reach my worker coroutines before others
def async_priority_queue():
    jobs = asyncio.PriorityQueue()


# create a barrier for coroutines
# make tasks wait for each other with asyncio.Barrier
# have n async workers start at the same instant
def async_barrier(parties: int):
    barrier = asyncio.Barrier(parties)


# create an asyncio condition
# make a wait and notify primitive for coroutines
# let async tasks sleep until shared state changes
def async_condition():
    condition = asyncio.Condition()


# check if an asyncio event is set
# read the flag of an asyncio.Event without waiting
# has my coroutine been asked to stop
def async_event_set(event: asyncio.Event):
    signalled = event.is_set()


# reset an asyncio event
# clear an asyncio.Event so that waiters block again
# pause my async workers after they were resumed
def async_event_clear(event: asyncio.Event):
    event.clear()


# get the size of an asyncio queue
# count the items waiting in an asyncio.Queue
# how far behind are my consumer coroutines
def async_queue_size(jobs: asyncio.Queue[Any]):
    backlog = jobs.qsize()


# take everything from an asyncio queue without waiting
# empty an asyncio.Queue into a list
# batch up all messages that have arrived so far in my coroutine
def async_queue_drain(jobs: asyncio.Queue[Any]):
    items = []
    while not jobs.empty():
        items.append(jobs.get_nowait())


# drop the oldest item when an asyncio queue is full
# make room in a bounded asyncio.Queue before adding
# a slow async consumer should only see the latest frames
def async_queue_latest(jobs: asyncio.Queue[Any], item: Any):
    if jobs.full():
        jobs.get_nowait()
    jobs.put_nowait(item)


# get the exception of a finished asyncio task
# retrieve the error stored in an asyncio future
# Task exception was never retrieved
def async_task_error(task: asyncio.Future[Any]):
    error = None if task.cancelled() else task.exception()


# fail an asyncio future with an error
# complete a pending asyncio.Future exceptionally
# make whoever awaits the reply get my exception
def async_future_fail(future: asyncio.Future[Any], error: Exception):
    if not future.done():
        future.set_exception(error)


# read from an asyncio stream up to a delimiter
# await one terminated message from a StreamReader
# my async protocol ends each frame with a null byte
async def stream_until(reader: asyncio.StreamReader, separator: bytes):
    frame = await reader.readuntil(separator)


# read an asyncio stream to the end
# await all remaining bytes from a StreamReader
# get the whole async reply once the peer closes
async def stream_all(reader: asyncio.StreamReader):
    data = await reader.read()


# connect to a Unix socket with asyncio
# open async streams to a local socket path
# talk to my daemon's .sock file from a coroutine
async def async_unix_connect(path: str):
    reader, writer = await asyncio.open_unix_connection(path)


# serve a Unix socket with asyncio
# accept async clients on a local socket path
# offer IPC to other processes from my event loop without a TCP port
async def async_unix_serve(handler: Callable[[asyncio.StreamReader, asyncio.StreamWriter], Awaitable[None]], path: str):
    async with await asyncio.start_unix_server(handler, path) as server:
        await server.serve_forever()


# listen for UDP with asyncio
# bind a datagram protocol on the running event loop
# receive packets asynchronously when start_server only does TCP
async def async_udp(factory: type[asyncio.DatagramProtocol], host: str, port: int):
    transport, protocol = await asyncio.get_running_loop().create_datagram_endpoint(factory, local_addr=(host, port))


# start a TCP server from an asyncio Protocol class
# serve connections with callbacks on the event loop
# how do I run my data_received handler on a port
async def protocol_server(factory: type[asyncio.Protocol], host: str, port: int):
    server = await asyncio.get_running_loop().create_server(factory, host, port)


# upgrade an asyncio connection to TLS
# begin encryption on an open StreamWriter
# implement STARTTLS in my async client
async def async_start_tls(writer: asyncio.StreamWriter, host: str):
    await writer.start_tls(ssl.create_default_context(), server_hostname=host)


# close an event loop cleanly
# finalize async generators and release an asyncio loop
# ResourceWarning: unclosed event loop
def close_loop(loop: asyncio.AbstractEventLoop):
    loop.run_until_complete(loop.shutdown_asyncgens())
    loop.close()


# check if an event loop is closed
# test whether an asyncio loop can still be used
# avoid RuntimeError: Event loop is closed
def loop_closed(loop: asyncio.AbstractEventLoop):
    closed = loop.is_closed()


# check if a pool job has started
# test whether a concurrent.futures Future is executing
# is my submitted work in progress or still queued
def future_running(future: concurrent.futures.Future[Any]):
    running = future.running()


# count the cancelled futures
# tally the concurrent.futures jobs that never ran
# how much work was dropped when I shut the pool down
def cancelled_futures(futures: list[concurrent.futures.Future[Any]]):
    count = sum(future.cancelled() for future in futures)


# create a future that has already failed
# preload a concurrent.futures Future with an exception
# fake an executor error in my test
def failed_future(error: Exception):
    future = concurrent.futures.Future()
    future.set_exception(error)


# reset a threading event
# clear a threading.Event so that it can be reused
# wait returns immediately the second time
def clear_event(event: threading.Event):
    event.clear()


# create a condition variable
# make a threading.Condition for wait and notify
# let threads sleep until another one changes shared state
def make_condition():
    condition = threading.Condition()


# hand an item to one waiting thread
# append under a threading.Condition and notify
# wake up a single consumer when work arrives
def notify_one(condition: threading.Condition, items: list[Any], item: Any):
    with condition:
        items.append(item)
        condition.notify()


# wait on a condition until a list has an item
# block on a threading.Condition and then take the first element
# my consumer thread should sleep instead of polling
def wait_for_item(condition: threading.Condition, items: list[Any]):
    with condition:
        while not items:
            condition.wait()
        item = items.pop(0)


# create a semaphore that starts at zero
# signal between threads with a counting threading.Semaphore
# block acquire until another thread calls release
def signalling_semaphore():
    ready = threading.Semaphore(0)


# run a function in a thread with a bigger stack
# raise threading.stack_size before starting a worker
# deep recursion segfaults even with a high recursion limit
def big_stack_thread(work: Callable[[], None], megabytes: int):
    threading.stack_size(megabytes * 1024 * 1024)
    thread = threading.Thread(target=work)
    thread.start()


# get the OS ID of another thread
# read the kernel's number for a threading.Thread
# match my worker to a row in top -H
def thread_native_id(thread: threading.Thread):
    tid = thread.native_id


# wait until all queued tasks are processed
# block on a queue.Queue until every item is marked done
# do not exit before my worker threads finish the backlog
def join_queue(jobs: queue.Queue[Any]):
    jobs.join()


# check if a queue is full
# test whether a bounded queue.Queue has reached maxsize
# would put block right now
def queue_full(jobs: queue.Queue[Any]):
    full = jobs.full()


# create a thread-safe priority queue
# make a queue.PriorityQueue shared between workers
# threads should pick up the most urgent job first
def thread_priority_queue():
    jobs = queue.PriorityQueue()


# create a simple unbounded queue for threads
# make a lightweight queue.SimpleQueue
# I need a fast FIFO with no task tracking
def simple_queue():
    messages = queue.SimpleQueue()


# create a lock shared between processes
# make a multiprocessing mutex
# output from my worker processes gets interleaved
def process_lock():
    lock = multiprocessing.Lock()


# create a stop flag shared between processes
# make a multiprocessing.Event
# tell all child processes to finish gracefully
def process_event():
    stop = multiprocessing.Event()


# limit how many processes use a resource at once
# make a multiprocessing.Semaphore
# only two of my workers may touch the GPU together
def process_semaphore(limit: int):
    slots = multiprocessing.Semaphore(limit)


# create a process queue that can be joined
# make a multiprocessing.JoinableQueue
# my multiprocessing Queue has no task_done
def joinable_queue():
    jobs = multiprocessing.JoinableQueue()


# make processes wait for each other
# create a multiprocessing.Barrier
# no worker process may start phase two until all finish phase one
def process_barrier(parties: int):
    barrier = multiprocessing.Barrier(parties)


# choose a pool size that leaves one core free
# derive the worker count from multiprocessing.cpu_count
# keep my computer responsive while the pool is running
def spare_core():
    workers = max(1, multiprocessing.cpu_count() - 1)


# check if running in a child process
# detect a multiprocessing worker by its parent
# this setup code should only run in the main process
def in_child_process():
    child = multiprocessing.parent_process() is not None


# show multiprocessing's debug log
# print internal process and pool events to stderr
# my pool hangs and I cannot see what the workers are doing
def multiprocessing_debug():
    multiprocessing.log_to_stderr(logging.DEBUG)


# force kill a multiprocessing process
# send SIGKILL to a Process and reap it
# my worker ignores terminate
def kill_worker(process: multiprocessing.Process):
    process.kill()
    process.join()


# get the pid of a multiprocessing process
# read the OS identifier of a started Process
# which entry in ps is my worker
def worker_pid(process: multiprocessing.Process):
    pid = process.pid


# send an object through a multiprocessing pipe
# write a message to a Connection
# pass a result from the child process back to its parent
def pipe_send(connection: Connection, message: object):
    connection.send(message)


# get pool results lazily in order
# iterate with multiprocessing's imap as outputs become ready
# Pool.map holds everything in memory until the end
def pool_imap(pool: multiprocessing.pool.Pool, function: Callable[[Any], Any], items: list[Any]):
    results = pool.imap(function, items)


# run a pool map with a timeout
# start multiprocessing's map_async and limit the wait
# Pool.map blocks forever if one worker gets stuck
def pool_map_timeout(pool: multiprocessing.pool.Pool, function: Callable[[Any], Any], items: list[Any], seconds: float):
    results = pool.map_async(function, items).get(timeout=seconds)


# get the reverse DNS name of an IP address
# build the PTR record name with ipaddress
# turn 192.0.2.1 into 1.2.0.192.in-addr.arpa
def reverse_pointer(address: ipaddress.IPv4Address):
    name = address.reverse_pointer


# check if an IP address is multicast
# detect group addresses with ipaddress
# is this destination in 224.0.0.0/4
def is_multicast(address: ipaddress.IPv4Address):
    multicast = address.is_multicast


# check if an IP address is link-local
# detect self-assigned APIPA addresses with ipaddress
# did this device fail to get a DHCP lease
def is_link_local(address: ipaddress.IPv4Address):
    self_assigned = address.is_link_local


# get the IPv4 address inside a mapped IPv6 address
# unwrap the ::ffff: prefix with ipaddress
# my dual-stack server logs clients as ::ffff:192.0.2.1
def unmap_ipv4(address: ipaddress.IPv6Address):
    ipv4 = address.ipv4_mapped


# remove a subnet from a network
# subtract one CIDR block from another with ipaddress
# which ranges remain free after I allocate this /24
def exclude_subnet(network: ipaddress.IPv4Network, used: ipaddress.IPv4Network):
    remaining = sorted(network.address_exclude(used))


# get the parent network of a subnet
# widen a CIDR block to a shorter prefix with ipaddress
# which /16 does this /24 belong to
def parent_network(network: ipaddress.IPv4Network, prefix: int):
    parent = network.supernet(new_prefix=prefix)


# convert four packed bytes to a dotted IP
# format a raw IPv4 address with socket.inet_ntoa
# show the source field of a packet header as text
def packed_to_ip(packed: bytes):
    address = socket.inet_ntoa(packed)


# pack an IPv6 address into 16 bytes
# convert address text to binary with socket.inet_pton
# inet_aton rejects 2001:db8::1
def pack_ipv6(address: str):
    packed = socket.inet_pton(socket.AF_INET6, address)


# convert a port to network byte order
# swap a 16-bit integer with socket.htons
# my header field comes out with its two bytes reversed
def network_order(port: int):
    swapped = socket.htons(port)


# get the service name for a port number
# look up a well-known port with socket
# what normally runs on 443
def service_name(port: int):
    name = socket.getservbyport(port, "tcp")


# get the aliases and IPv4 addresses of a host
# do an extended name lookup with socket
# what is the canonical name behind this CNAME
def host_details(host: str):
    canonical, aliases, addresses = socket.gethostbyname_ex(host)


# get the receive buffer size of a socket
# read a socket option with getsockopt
# how much data can the kernel hold before dropping my packets
def receive_buffer_size(sock: socket.socket):
    size = sock.getsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF)


# receive into an existing buffer
# fill a bytearray from a socket without copying
# recv allocates new bytes on each call and slows me down
def receive_into(sock: socket.socket, buffer: bytearray):
    count = sock.recv_into(buffer)


# check if a socket has been closed locally
# test the socket's file descriptor for -1
# avoid Bad file descriptor when reusing my connection object
def socket_closed(sock: socket.socket):
    closed = sock.fileno() == -1


# listen on both IPv4 and IPv6
# open a dual-stack server socket where supported
# accept clients of either address family on one port
def dual_stack(port: int):
    if socket.has_dualstack_ipv6():
        server = socket.create_server(("", port), family=socket.AF_INET6, dualstack_ipv6=True)
    else:
        server = socket.create_server(("", port))


# handle a single request and stop
# serve exactly one client with a socketserver
# wait for the OAuth redirect and then carry on
def serve_once(server: socketserver.BaseServer):
    with server:
        server.handle_request()


# send a 404 from an http.server handler
# reply with an error page in a BaseHTTPRequestHandler
# what should do_GET do for an unknown path
def handler_not_found(handler: BaseHTTPRequestHandler):
    handler.send_error(404)


# run a WSGI app with the standard library
# start a local development server using wsgiref
# try my web application without installing gunicorn
def serve_wsgi(app: Callable[..., Any], port: int):
    with make_server("127.0.0.1", port, app) as server:
        server.serve_forever()


# connect to an XML-RPC server
# make a proxy for remote methods with xmlrpc.client
# call the Odoo or Supervisor API as if it were local
def xmlrpc_proxy(url: str):
    proxy = xmlrpc.client.ServerProxy(url)


# download a server's certificate as PEM
# fetch the TLS certificate text of a host with ssl
# save what openssl s_client shows for a site
def server_certificate(host: str, port: int):
    pem = ssl.get_server_certificate((host, port), timeout=10)


# convert a DER certificate to PEM
# wrap binary certificate bytes as text with ssl
# I have a .cer file but need BEGIN CERTIFICATE format
def der_to_pem(der: bytes):
    pem = ssl.DER_cert_to_PEM_cert(der)


# list the trusted CA certificates
# get the authorities loaded in an ssl context
# was my company's root certificate picked up
def trusted_authorities(context: ssl.SSLContext):
    certificates = context.get_ca_certs()


# check if a TLS connection negotiated HTTP/2
# read the ALPN protocol of an ssl socket
# did the server agree to h2
def negotiated_http2(sock: ssl.SSLSocket):
    http2 = sock.selected_alpn_protocol() == "h2"


# read one header of an http.client response
# get a named field from an HTTPResponse
# what Content-Type did urlopen receive
def client_header(response: http.client.HTTPResponse, name: str):
    value = response.getheader(name)


# get all headers of an http.client response
# turn the fields of an HTTPResponse into a dict
# dump everything the server sent before the body with urlopen
def client_headers(response: http.client.HTTPResponse):
    headers = dict(response.getheaders())


# tunnel HTTPS through a proxy with http.client
# set up a CONNECT tunnel to the target host
# reach a secure site from behind the office proxy without requests
def https_tunnel(proxy_host: str, proxy_port: int, host: str):
    connection = http.client.HTTPSConnection(proxy_host, proxy_port, timeout=30)
    connection.set_tunnel(host)


# save a URL to a file with urlretrieve
# download in one line using urllib
# what is the standard library's wget
def retrieve(url: str, path: str):
    urllib.request.urlretrieve(url, path)


# get the fragment of a URL
# read the part after the hash sign with urllib.parse
# which anchor does this link jump to
def url_fragment(url: str):
    fragment = urllib.parse.urlsplit(url).fragment


# percent-encode raw bytes
# escape binary data for a URL with urllib.parse
# put a torrent info hash into a query string
def quote_bytes(data: bytes):
    encoded = urllib.parse.quote_from_bytes(data, safe="")


# parse robots.txt rules from a string
# feed already downloaded text to a RobotFileParser
# I fetched the robots file myself, can I check a URL against it
def robots_from_text(text: str, agent: str, url: str):
    parser = urllib.robotparser.RobotFileParser()
    parser.parse(text.splitlines())
    allowed = parser.can_fetch(agent, url)


# remove expired cookies from a jar
# purge stale entries of an http.cookiejar CookieJar
# my saved login keeps outdated cookies around
def purge_cookies(jar: CookieJar):
    jar.clear_expired_cookies()


# read the login for a host from .netrc
# look up stored credentials with the netrc module
# reuse the user name and password that curl uses
def netrc_login(host: str):
    credentials = netrc.netrc().authenticators(host)


# parse an email from a string
# turn raw message text into an object with the email package
# I have the headers and body in one str and need the subject
def email_from_text(text: str):
    message = email.message_from_string(text, policy=email.policy.default)


# format a datetime for an email header
# write an RFC 2822 date with email.utils
# an RSS pubDate should look like Tue, 05 Mar 2024 10:00:00 +0000
def rfc2822_date(moment: datetime):
    text = email.utils.format_datetime(moment)


# read the messages of an mbox file
# list the subjects in a mail archive with mailbox
# go through my Gmail Takeout export
def mbox_subjects(path: str):
    archive = mailbox.mbox(path, create=False)
    try:
        subjects = [message["Subject"] for message in archive]
    finally:
        archive.close()


# save an email into a Maildir
# deliver a message to a local folder with mailbox
# store outgoing mail on disk during development
def maildir_add(folder: str, message: EmailMessage):
    key = mailbox.Maildir(folder).add(message)


# log in to a POP3 mailbox
# connect over TLS with poplib and authenticate
# my mail provider has no IMAP, only POP
def pop_login(host: str, user: str, password: str):
    client = poplib.POP3_SSL(host, context=ssl.create_default_context())
    client.user(user)
    client.pass_(password)


# download a message over POP3
# retrieve one mail by number with poplib and parse it
# read the third email in my POP inbox
def pop_fetch(client: poplib.POP3, number: int):
    _, lines, _ = client.retr(number)
    message = email.message_from_bytes(b"\r\n".join(lines), policy=email.policy.default)


# check if an SMTP server supports STARTTLS
# greet with EHLO and look for an extension in smtplib
# can this mail relay encrypt the connection
def smtp_supports_tls(server: smtplib.SMTP):
    server.ehlo()
    supported = server.has_extn("starttls")


# check if an SMTP connection is still alive
# probe the mail server with NOOP in smtplib
# my long-lived mail session drops between sends
def smtp_alive(server: smtplib.SMTP):
    try:
        alive = server.noop()[0] == 250
    except smtplib.SMTPServerDisconnected:
        alive = False


# disconnect from an SMTP server
# end an smtplib session politely
# what do I call after the last email is sent
def smtp_quit(server: smtplib.SMTP):
    server.quit()


# log in to IMAP with an OAuth token
# authenticate with XOAUTH2 in imaplib
# Outlook no longer accepts my password for reading mail
def imap_oauth(client: imaplib.IMAP4, user: str, token: str):
    client.authenticate("XOAUTH2", lambda _: f"user={user}\x01auth=Bearer {token}\x01\x01".encode())


# create an IMAP folder
# add a mailbox on the server with imaplib
# make a Processed label for the mails I have handled
def imap_create(client: imaplib.IMAP4, name: str):
    client.create(name)


# log out of an IMAP server
# end an imaplib session
# too many simultaneous connections to my mailbox
def imap_logout(client: imaplib.IMAP4):
    client.logout()


# connect to FTP on a custom port
# open an ftplib session to a given host and port
# my FTP server listens on 2121
def ftp_port(host: str, port: int):
    ftp = ftplib.FTP()
    ftp.connect(host, port, timeout=30)


# rename a file on an FTP server
# move a remote file with ftplib
# change upload.tmp to its final name after the transfer
def ftp_rename(ftp: ftplib.FTP, old: str, new: str):
    ftp.rename(old, new)


# get the size of a file on an FTP server
# ask for a remote file's length with ftplib
# how many bytes will this FTP download be
def ftp_size(ftp: ftplib.FTP, name: str):
    ftp.voidcmd("TYPE I")
    size = ftp.size(name)


# get the current FTP directory
# ask ftplib for the remote working folder
# where on the server am I after logging in
def ftp_directory(ftp: ftplib.FTP):
    folder = ftp.pwd()


# remove a directory on an FTP server
# delete an empty remote folder with ftplib
# FTP delete gives error 550 on a folder
def ftp_remove_directory(ftp: ftplib.FTP, name: str):
    ftp.rmd(name)


# switch FTP to active mode
# turn off passive transfers in ftplib
# FTP login works but listing files times out
def ftp_active(ftp: ftplib.FTP):
    ftp.set_pasv(False)


# define a custom SQLite aggregate function
# register a class with step and finalize in sqlite3
# SQLite has no median for GROUP BY
def sqlite_aggregate(connection: sqlite3.Connection, name: str, aggregate: type):
    connection.create_aggregate(name, 1, aggregate)


# cancel a running SQLite query
# interrupt a sqlite3 connection from another thread
# my Stop button should abort a slow SELECT
def sqlite_interrupt(connection: sqlite3.Connection):
    connection.interrupt()


# convert a SQLite database to bytes
# serialize a sqlite3 connection
# upload my in-memory database without writing a file
def sqlite_to_bytes(connection: sqlite3.Connection):
    data = connection.serialize()


# open a SQLite database from bytes
# deserialize file contents into an in-memory sqlite3 connection
# query a downloaded .db without saving it
def sqlite_from_bytes(data: bytes):
    connection = sqlite3.connect(":memory:")
    connection.deserialize(data)


# read part of a SQLite blob
# stream a large binary column with sqlite3's blobopen
# get the first bytes of a stored file without loading all of it
def sqlite_blob_head(connection: sqlite3.Connection, table: str, column: str, row_id: int, size: int):
    with connection.blobopen(table, column, row_id, readonly=True) as blob:
        data = blob.read(size)


# run one statement for many rows with a cursor
# batch parameters through a sqlite3 Cursor
# calling cursor.execute in a loop is slow
def cursor_many(cursor: sqlite3.Cursor, sql: str, rows: list[tuple[Any, ...]]):
    cursor.executemany(sql, rows)


# check if a SQL statement is complete
# test for a terminating semicolon outside quotes with sqlite3
# should my SQL prompt run the input or ask for another line
def sql_complete(sql: str):
    complete = sqlite3.complete_statement(sql)


# store a value in a dbm file
# write to a simple on-disk key-value database
# persist strings by key without SQL or pickle
def dbm_store(path: str, key: str, value: str):
    with dbm.open(path, "c") as database:
        database[key] = value


# get the text after an XML element
# read the tail of an ElementTree node
# the words following </b> are missing from .text
def xml_tail(element: ET.Element):
    text = element.tail or ""


# print an XML element for debugging
# dump an ElementTree node to the console
# print only shows <Element 'item' at 0x...>
def xml_dump(element: ET.Element):
    ET.dump(element)


# search a parsed XML document by path
# find all matching nodes directly on an ElementTree
# query the tree from ET.parse without calling getroot
def tree_findall(tree: ET.ElementTree, path: str):
    elements = tree.findall(path)


# unescape XML entities
# decode ampersand escapes with xml.sax.saxutils
# turn &lt;tag&gt; from an XML value back into angle brackets
def xml_unescape(text: str):
    plain = xml.sax.saxutils.unescape(text, {"&quot;": '"', "&apos;": "'"})


# check if a DOM element has an attribute
# test for an attribute's presence in minidom
# getAttribute gives an empty string for both missing and blank
def dom_has_attribute(element: minidom.Element, name: str):
    present = element.hasAttribute(name)
