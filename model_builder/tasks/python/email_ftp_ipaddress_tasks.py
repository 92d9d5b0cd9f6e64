import base64
import email
import email.policy
import email.utils
import ftplib
import imaplib
import ipaddress
import mimetypes
import smtplib
import ssl
import time
import webbrowser
from datetime import date
from email.message import EmailMessage
from email.mime.application import MIMEApplication
from email.mime.multipart import MIMEMultipart
from email.mime.text import MIMEText
from email.parser import BytesHeaderParser
from io import BytesIO
from pathlib import Path
from urllib.parse import quote, urlencode


# convert an ip address to an integer
# get the numeric value of a dotted quad
# store 192.168.0.1 as 3232235521
def ip_to_int(address: str):
    number = int(ipaddress.ip_address(address))


# convert an integer to an ip address
# format a 32-bit number in dotted notation
# my database holds 167772161 and I want 10.0.0.1
def int_to_ip(number: int):
    address = str(ipaddress.IPv4Address(number))


# convert an ip address to bytes
# get the packed binary form of an address
# four raw octets for a packet header
def ip_to_bytes(address: str):
    packed = ipaddress.ip_address(address).packed


# check if an ip is private
# test for an internal, non-routable address
# is 172.20.1.5 on a LAN or the public internet
def ip_is_private(address: str):
    private = ipaddress.ip_address(address).is_private


# check if an ip is loopback
# test whether an address refers to this machine
# treat 127.0.0.1 and ::1 as local
def ip_is_loopback(address: str):
    loopback = ipaddress.ip_address(address).is_loopback


# check if an address is ipv4 or ipv6
# get the protocol version of an ip
# which family does 2001:db8::1 belong to
def ip_version(address: str):
    version = ipaddress.ip_address(address).version


# expand an ipv6 address
# write out the full form with all zeros
# undo the :: shorthand
def expand_ipv6(address: str):
    expanded = ipaddress.IPv6Address(address).exploded


# shorten an ipv6 address
# normalize to the compressed notation
# collapse the runs of 0000 into ::
def compress_ipv6(address: str):
    compressed = ipaddress.IPv6Address(address).compressed


# sort ip addresses
# order dotted quads numerically
# 10.0.0.10 comes before 10.0.0.2 in my list
def sort_ips(addresses: list[str]):
    ordered = sorted(addresses, key=ipaddress.IPv4Address)


# get the next ip address
# increment an address by one
# what follows 10.0.0.255
def next_ip(address: str):
    following = ipaddress.ip_address(address) + 1


# list the ips between two addresses
# enumerate an inclusive address range
# everything from 10.0.0.5 through 10.0.0.20
def ip_range(first: str, last: str):
    start, end = int(ipaddress.IPv4Address(first)), int(ipaddress.IPv4Address(last))
    addresses = [str(ipaddress.IPv4Address(number)) for number in range(start, end + 1)]


# convert an ip range to cidr blocks
# summarize a start and end address as networks
# my firewall wants prefixes but I have from-to addresses
def range_to_cidr(first: str, last: str):
    networks = list(ipaddress.summarize_address_range(ipaddress.IPv4Address(first), ipaddress.IPv4Address(last)))


# convert cidr to a netmask
# get the subnet mask of a network
# what is /22 in 255.255.x.x form
def cidr_to_netmask(cidr: str):
    netmask = str(ipaddress.ip_network(cidr, strict=False).netmask)


# convert a netmask to a prefix length
# count the network bits of a subnet mask
# 255.255.255.0 should give 24
def netmask_to_prefix(netmask: str):
    prefix = ipaddress.IPv4Network(f"0.0.0.0/{netmask}").prefixlen


# get the network an ip belongs to
# derive the subnet from an address with a prefix
# ValueError: 192.168.1.7/24 has host bits set
def network_of(cidr: str):
    network = ipaddress.ip_interface(cidr).network


# get the first and last address of a subnet
# network and broadcast addresses of a cidr block
# where does 10.1.0.0/20 start and end
def subnet_bounds(cidr: str):
    network = ipaddress.ip_network(cidr)
    first, last = network.network_address, network.broadcast_address


# count the addresses in a subnet
# size of a cidr block
# how many ips fit in a /26
def subnet_size(cidr: str):
    count = ipaddress.ip_network(cidr).num_addresses


# split a network into subnets
# divide a cidr block by a longer prefix
# carve my /16 into /24s
def split_network(cidr: str, prefix: int):
    subnets = list(ipaddress.ip_network(cidr).subnets(new_prefix=prefix))


# check if two networks overlap
# test cidr blocks for shared addresses
# will these VPC ranges conflict
def networks_overlap(first: str, second: str):
    overlap = ipaddress.IPv4Network(first).overlaps(ipaddress.IPv4Network(second))


# check if a network is inside another
# test cidr containment with subnet_of
# does 10.0.1.0/24 fall entirely within 10.0.0.0/16
def is_subnet(inner: str, outer: str):
    contained = ipaddress.IPv4Network(inner).subnet_of(ipaddress.IPv4Network(outer))


# merge adjacent cidr blocks
# collapse networks into the fewest prefixes
# shorten my long list of overlapping ip ranges
def merge_networks(cidrs: list[str]):
    merged = list(ipaddress.collapse_addresses(ipaddress.IPv4Network(cidr) for cidr in cidrs))


# check an ip against an allowlist
# test an address for membership in any of several networks
# only let in clients from our office ranges
def ip_allowed(address: str, cidrs: list[str]):
    ip = ipaddress.ip_address(address)
    allowed = any(ip in ipaddress.ip_network(cidr) for cidr in cidrs)


# address an email to multiple recipients
# put a list of addresses in the To header
# only the first person on my list gets the mail
def multiple_recipients(message: EmailMessage, recipients: list[str]):
    message["To"] = ", ".join(recipients)


# add cc and bcc to an email
# set the carbon copy headers of a message
# copy my manager openly and the archive secretly
def cc_and_bcc(message: EmailMessage, cc: list[str], bcc: list[str]):
    message.add_header("Cc", ", ".join(cc))
    message.add_header("Bcc", ", ".join(bcc))


# set the sender's display name
# format a From header with formataddr
# the inbox should show Support Team rather than a bare address
def sender_name(message: EmailMessage, name: str, address: str):
    message["From"] = email.utils.formataddr((name, address))


# change a header of an email
# replace an existing field in a message
# There may be at most 1 To headers in a message
def change_header(message: EmailMessage, name: str, value: str):
    message.replace_header(name, value)


# add Date and Message-ID to an email
# stamp a message with the standard identifying headers
# my mail is rejected as spam for missing a message id
def stamp_message(message: EmailMessage):
    message["Date"] = email.utils.formatdate(localtime=True)
    message["Message-ID"] = email.utils.make_msgid()


# create an html-only email
# set a message's content with the html subtype
# recipients see my tags as literal text
def html_email(message: EmailMessage, markup: str):
    message.set_content(markup, subtype="html")


# embed an image in an email
# add a related inline picture referenced by cid
# show our logo inside the html body, not as an attachment
def inline_image(message: EmailMessage, png: bytes):
    cid = email.utils.make_msgid()
    message.set_content(f'<img src="cid:{cid[1:-1]}">', subtype="html")
    message.add_related(png, maintype="image", subtype="png", cid=cid)


# attach a string as a csv to an email
# add an in-memory text attachment
# mail my generated report without writing a file
def attach_csv(message: EmailMessage, text: str, filename: str):
    message.add_attachment(text, subtype="csv", filename=filename)


# attach pdf bytes to an email
# add binary data as an application/pdf part
# send the invoice I rendered in memory
def attach_pdf(message: EmailMessage, data: bytes, filename: str):
    message.add_attachment(data, maintype="application", subtype="pdf", filename=filename)


# build an email with MIMEText
# create a plain message using the legacy mime classes
# old-style text mail with subject, sender and recipient
def mime_text(sender: str, recipient: str, subject: str, body: str):
    message = MIMEText(body, "plain", "utf-8")
    message["From"] = sender
    message["To"] = recipient
    message["Subject"] = subject


# build a MIMEMultipart with text and html
# offer alternative bodies using the legacy mime classes
# a rich mail with a plain fallback, the older way
def mime_alternative(text: str, markup: str):
    message = MIMEMultipart("alternative")
    message.attach(MIMEText(text, "plain"))
    message.attach(MIMEText(markup, "html"))


# attach a file to a MIMEMultipart
# add a MIMEApplication part with a filename
# my attachment arrives called noname
def mime_attachment(message: MIMEMultipart, path: Path):
    part = MIMEApplication(path.read_bytes())
    part.add_header("Content-Disposition", "attachment", filename=path.name)
    message.attach(part)


# reply to an email
# build a response with In-Reply-To set
# keep my answer in the same conversation thread
def reply_to(original: EmailMessage, body: str):
    reply = EmailMessage()
    reply["To"] = original["Reply-To"] or original["From"]
    reply["Subject"] = f"Re: {original['Subject']}"
    reply["In-Reply-To"] = original["Message-ID"]
    reply["References"] = original["Message-ID"]
    reply.set_content(body)


# read an eml file
# parse a saved email from disk
# open a message exported from my mail client
def read_eml(path: str):
    with open(path, "rb") as file:
        message = email.message_from_binary_file(file, policy=email.policy.default)


# save an email as an eml file
# write a message's bytes to disk
# keep a draft that Outlook can open
def save_eml(message: EmailMessage, path: Path):
    path.write_bytes(message.as_bytes())


# get the subject and sender of a raw email
# parse only the headers with BytesHeaderParser
# who wrote this message and what is it about
def email_headers(raw: bytes):
    headers = BytesHeaderParser(policy=email.policy.default).parsebytes(raw)
    subject, sender = headers["Subject"], headers["From"]


# get the html part of an email
# pick the rich body from a multipart message
# I need the formatted version of the mail, not plain text
def email_html(message: EmailMessage):
    part = message.get_body(preferencelist=("html",))
    markup = part.get_content() if part else None


# list the parts of an email
# walk a multipart message for its content types
# what is this mail made up of
def email_parts(message: EmailMessage):
    content_types = [part.get_content_type() for part in message.walk()]


# list the attachment names of an email
# get the filename of each attached part
# does this message come with any files, and which
def attachment_names(message: EmailMessage):
    names = [part.get_filename() for part in message.iter_attachments()]


# get all recipients of an email
# extract the addresses in To and Cc
# who else received this message
def email_recipients(message: EmailMessage):
    fields = message.get_all("To", []) + message.get_all("Cc", [])
    addresses = [address for _, address in email.utils.getaddresses(fields)]


# get the date an email was sent
# convert a message's Date header to a datetime
# sort mails by when they were written
def email_date(message: EmailMessage):
    sent = email.utils.parsedate_to_datetime(message["Date"])


# send an email over ssl
# deliver a message with SMTP_SSL on port 465
# my provider needs implicit TLS rather than starttls
def send_ssl(host: str, user: str, password: str, message: EmailMessage):
    with smtplib.SMTP_SSL(host, 465, context=ssl.create_default_context()) as server:
        server.login(user, password)
        server.send_message(message)


# send an email through gmail
# log in to Google's smtp server with an app password
# mail something from my gmail account in a script
def send_gmail(address: str, app_password: str, message: EmailMessage):
    with smtplib.SMTP_SSL("smtp.gmail.com", 465, context=ssl.create_default_context()) as server:
        server.login(address, app_password)
        server.send_message(message)


# send an email without logging in
# hand a message to an unauthenticated smtp relay
# use our internal mail server that needs no password
def send_relay(host: str, port: int, message: EmailMessage):
    with smtplib.SMTP(host, port, timeout=30) as server:
        server.send_message(message)


# send personalized emails to a list
# mail each recipient separately over one smtp connection
# everyone should get their own copy greeting them by name
def mail_merge(server: smtplib.SMTP, sender: str, subject: str, body: str, names_by_address: dict[str, str]):
    for address, name in names_by_address.items():
        message = EmailMessage()
        message["From"] = sender
        message["To"] = address
        message["Subject"] = subject
        message.set_content(f"Dear {name},\n\n{body}")
        server.send_message(message)


# send a raw message with sendmail
# give smtplib explicit envelope addresses
# find out which recipients the server refused
def send_raw(server: smtplib.SMTP, sender: str, recipients: list[str], message: EmailMessage):
    refused = server.sendmail(sender, recipients, message.as_string())


# debug an smtp connection
# print the conversation with the mail server
# sending fails and I want to see each command and reply
def smtp_debug(server: smtplib.SMTP):
    server.set_debuglevel(1)


# open the mail client with a draft
# launch a mailto link with subject and body
# let the user send a prefilled email from their own app
def open_mailto(address: str, subject: str, body: str):
    webbrowser.open(f"mailto:{address}?{urlencode({'subject': subject, 'body': body}, quote_via=quote)}")


# log in to an imap server
# connect securely to a mailbox and select the inbox
# access my email account from python
def imap_login(host: str, user: str, password: str):
    imap = imaplib.IMAP4_SSL(host, ssl_context=ssl.create_default_context())
    imap.login(user, password)
    imap.select("INBOX")


# list imap folders
# get the mailboxes of an account
# what is my Sent folder called on the server
def imap_folders(imap: imaplib.IMAP4):
    status, folders = imap.list()


# count the messages in a mailbox
# select an imap folder read-only and take its size
# how many emails are in my inbox
def imap_count(imap: imaplib.IMAP4, folder: str):
    status, data = imap.select(folder, readonly=True)
    count = int(data[0] or 0)


# fetch an email over imap
# download and parse one message without marking it read
# get the full mail for an id that search returned
def imap_fetch(imap: imaplib.IMAP4, message_id: str):
    status, data = imap.fetch(message_id, "(BODY.PEEK[])")
    raw = next(part[1] for part in data if isinstance(part, tuple))
    message = email.message_from_bytes(raw, policy=email.policy.default)


# search emails since a date
# find recent imap messages with SINCE
# which mails arrived in the past week
def imap_since(imap: imaplib.IMAP4, since: date):
    status, data = imap.search(None, "SINCE", since.strftime("%d-%b-%Y"))
    message_ids = data[0].decode().split()


# search emails by sender
# find imap messages from an address
# all the mail my bank has sent me
def imap_from(imap: imaplib.IMAP4, sender: str):
    quoted = email.utils.quote(" ".join(sender.splitlines()))
    status, data = imap.search(None, "FROM", f'"{quoted}"')
    message_ids = data[0].decode().split()


# mark an email as read
# set the Seen flag over imap
# don't pick up this message as new next time
def imap_mark_read(imap: imaplib.IMAP4, message_id: str):
    imap.store(message_id, "+FLAGS", "\\Seen")


# delete an email over imap
# flag a message as deleted and expunge
# permanently remove a processed mail from the server
def imap_delete(imap: imaplib.IMAP4, message_id: str):
    imap.store(message_id, "+FLAGS", "\\Deleted")
    imap.expunge()


# move an email to another folder
# relocate an imap message by uid
# file this mail under Archive
def imap_move(imap: imaplib.IMAP4, uid: str, folder: str):
    status, data = imap.uid("MOVE", uid, folder)


# save a message to an imap folder
# append an email to a mailbox
# what I send through smtp doesn't show up in Sent
def imap_append(imap: imaplib.IMAP4, folder: str, message: EmailMessage):
    imap.append(folder, "\\Seen", imaplib.Time2Internaldate(time.time()), message.as_bytes())


# connect to an ftp server over tls
# log in with FTP_TLS and protect the data channel
# open a secure FTPS session
def ftps_login(host: str, user: str, password: str):
    ftp = ftplib.FTP_TLS(host, context=ssl.create_default_context(), timeout=30)
    ftp.login(user, password)
    ftp.prot_p()


# list files on a public ftp server
# log in anonymously and read a directory
# browse an open ftp mirror with no account
def ftp_anonymous(host: str, directory: str):
    with ftplib.FTP(host, timeout=30) as ftp:
        ftp.login()
        names = ftp.nlst(directory)


# download a file over ftp
# retrieve a remote file with retrbinary
# copy something from the ftp server to my disk
def ftp_download(ftp: ftplib.FTP, name: str, path: str):
    with open(path, "wb") as file:
        ftp.retrbinary(f"RETR {name}", file.write)


# upload a file over ftp
# store a local file remotely with storbinary
# put my export on the partner's ftp site
def ftp_upload(ftp: ftplib.FTP, path: Path):
    with path.open("rb") as file:
        ftp.storbinary(f"STOR {path.name}", file)


# read an ftp file into memory
# fetch remote bytes into a buffer
# process a file from the ftp server without saving it
def ftp_read(ftp: ftplib.FTP, name: str):
    buffer = BytesIO()
    ftp.retrbinary(f"RETR {name}", buffer.write)
    data = buffer.getvalue()


# change directory on an ftp server
# enter a remote folder and list its names
# see what's inside /incoming over ftp
def ftp_change_directory(ftp: ftplib.FTP, directory: str):
    ftp.cwd(directory)
    names = ftp.nlst()


# list ftp files with sizes and dates
# get structured entries using mlsd
# tell remote folders from files and see when they changed
def ftp_details(ftp: ftplib.FTP, directory: str):
    entries = dict(ftp.mlsd(directory, facts=["type", "size", "modify"]))


# create a directory on an ftp server
# make a remote folder with mkd
# the upload destination doesn't exist on the ftp side yet
def ftp_make_directory(ftp: ftplib.FTP, directory: str):
    created_path = ftp.mkd(directory)


# delete a file on an ftp server
# remove a remote file with ftplib
# clean up the ftp drop after downloading
def ftp_delete(ftp: ftplib.FTP, name: str):
    ftp.delete(name)


# register a custom mime type
# map an extension to a content type with add_type
# .wasm or .mjs files are served with the wrong type
def register_mime_type(mime_type: str, extension: str):
    mimetypes.add_type(mime_type, extension)


# check if a filename is an image by mime type
# test whether the guessed type starts with image/
# does this name look like some kind of picture
def is_image_name(filename: str):
    is_image = (mimetypes.guess_type(filename)[0] or "").startswith("image/")


# convert a file to a data uri
# inline a file as base64 with its mime type
# embed a picture directly in an img src
def data_uri(path: Path):
    mime_type = mimetypes.guess_type(path)[0] or "application/octet-stream"
    uri = f"data:{mime_type};base64,{base64.b64encode(path.read_bytes()).decode()}"


# parse a Content-Type header
# split a media type from its parameters
# get the charset from "text/html; charset=utf-8" now that cgi is gone
def parse_content_type(header: str):
    message = EmailMessage()
    message["Content-Type"] = header
    media_type, charset = message.get_content_type(), message.get_content_charset()
