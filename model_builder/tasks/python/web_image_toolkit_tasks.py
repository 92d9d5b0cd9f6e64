import os
from collections.abc import Callable
from typing import Any

import pytest
import requests
from bs4 import Tag
from flask import (
    Flask,
    Response,
    has_request_context,
    request,
    send_from_directory,
)
from flask.testing import FlaskClient
from PIL import (
    Image,
    ImageChops,
    ImageDraw,
    ImageEnhance,
    ImageFilter,
    ImageOps,
    ImageStat,
)


# serve a file from a folder in Flask
# send an uploaded file safely by name
# let users fetch files without path traversal
def serve_from_folder(folder: str, filename: str):
    response = send_from_directory(folder, filename)


# get the user agent in Flask
# read the client's browser string from the request
# is this visitor on a phone or a bot
def flask_user_agent():
    agent = request.user_agent.string


# get the referring page in Flask
# read the Referer of the current request
# which URL did the visitor come from
def flask_referrer():
    referrer = request.referrer


# get the base URL of the site in Flask
# read the scheme and host of the current request
# what domain is my app being served on
def flask_host():
    base = request.host_url


# check if a Flask request is JSON
# test the content type of the incoming body
# did the client post JSON or a form
def flask_is_json():
    is_json = request.is_json


# check if a Flask request uses HTTPS
# test whether the current connection is secure
# did this visitor arrive over plain http
def flask_is_secure():
    secure = request.is_secure


# read a parameter from either the query or the form in Flask
# look up a value in the combined request data
# my view accepts the same field by GET and POST
def flask_value(name: str):
    value = request.values.get(name)


# check if code is running inside a Flask request
# read the path only when a request context exists
# my log formatter fails with working outside of request context
def flask_optional_path():
    path = request.path if has_request_context() else None


# delete a file after Flask has sent it
# clean up when the response is closed
# my temporary downloads pile up on the server
def delete_after_send(response: Response, path: str):
    response.direct_passthrough = False
    response.call_on_close(lambda: os.remove(path))


# answer with 304 when the content is unchanged in Flask
# add an ETag and make the response conditional
# let browsers reuse their cached copy of my JSON
def conditional_response(response: Response):
    response.add_etag()
    response.make_conditional(request)


# register a Flask error handler without a decorator
# attach a function for a status code in the app factory
# my 404 view lives in another module than the app
def error_handler(app: Flask, status: int, handler: Callable[..., Any]):
    app.register_error_handler(status, handler)


# set a cookie on the Flask test client
# send a cookie with later test requests
# test a view that depends on a stored preference
def client_cookie(client: FlaskClient, name: str, value: str):
    client.set_cookie(name, value)


# test a Flask PUT endpoint
# send a JSON update through the test client
# check that editing a record returns 200
def client_put(client: FlaskClient, path: str, payload: dict[str, Any]):
    response = client.put(path, json=payload)
    assert response.status_code == 200


# test a Flask CLI command
# invoke a custom command with the app's test runner
# check what flask init-db prints
def test_cli(app: Flask, command: str):
    output = app.test_cli_runner().invoke(args=[command]).output


# check if a response is a redirect
# test a requests Response for a 3xx with a Location
# is the server sending me somewhere else
def is_redirect(response: requests.Response):
    redirected = response.is_redirect


# send a PUT request with a session
# update a resource through a requests Session
# replace a record while keeping my login cookies
def session_put(session: requests.Session, url: str, payload: dict[str, Any]):
    response = session.put(url, json=payload, timeout=30)


# send a DELETE request with a session
# remove a resource through a requests Session
# delete a record using my authenticated connection
def session_delete(session: requests.Session, url: str):
    response = session.delete(url, timeout=30)


# close a requests session
# release the pooled connections of a Session
# ResourceWarning about an unclosed socket after my API calls
def session_close(session: requests.Session):
    session.close()


# insert an element before another in BeautifulSoup
# place a new tag ahead of an existing one
# add a heading above a table in parsed HTML
def insert_before(tag: Tag, new: Tag):
    tag.insert_before(new)


# insert a tag as the first child
# prepend an element inside a BeautifulSoup tag
# put a banner at the very top of the body
def prepend_child(parent: Tag, child: Tag):
    parent.insert(0, child)


# empty an HTML element
# remove all contents of a BeautifulSoup tag but keep the tag
# clear out a div before refilling it
def clear_tag(tag: Tag):
    tag.clear()


# list the ancestors of an HTML element
# walk up the parents of a BeautifulSoup tag
# what is the path from this node to the html root
def ancestor_names(tag: Tag):
    names = [parent.name for parent in tag.parents]


# find all matching elements after a tag
# search the rest of the document in BeautifulSoup
# get every link that comes below this heading
def all_after(tag: Tag, name: str):
    following = tag.find_all_next(name)


# find all earlier siblings of an element
# collect the preceding tags at the same level in BeautifulSoup
# which cells are to the left of this one
def earlier_siblings(tag: Tag):
    siblings = tag.find_previous_siblings()


# get the bounding box of text on an image
# measure where Pillow will draw a string
# ImageDraw has no attribute textsize any more
def text_box(draw: ImageDraw.ImageDraw, x: int, y: int, text: str):
    left, top, right, bottom = draw.textbbox((x, y), text)


# draw an arc on an image
# paint part of a ring with Pillow
# render a circular progress indicator as a picture
def image_arc(image: Image.Image, box: tuple[int, int, int, int], start: float, end: float, color: str):
    ImageDraw.Draw(image).arc(box, start, end, fill=color, width=4)


# multiply two images
# apply the multiply blend mode with Pillow
# darken a photo with a texture layer as in Photoshop
def multiply_images(first: Image.Image, second: Image.Image):
    blended = ImageChops.multiply(first, second)


# adjust the sharpness of an image by a factor
# tune crispness with Pillow's ImageEnhance
# the fixed sharpen filter is too strong for my photo
def adjust_sharpness(image: Image.Image, factor: float):
    adjusted = ImageEnhance.Sharpness(image).enhance(factor)


# apply a custom kernel to an image
# convolve with my own 3x3 weights in Pillow
# run a hand-written filter matrix over a photo
def custom_kernel(image: Image.Image, weights: list[float]):
    filtered = image.filter(ImageFilter.Kernel((3, 3), weights, scale=1))


# posterize an image
# reduce the bits per channel with Pillow
# give my photo flat bands of color like a print
def posterize(image: Image.Image, bits: int):
    poster = ImageOps.posterize(image, bits)


# measure the contrast of an image
# get the standard deviation of brightness with Pillow
# is this photo washed out
def image_contrast(image: Image.Image):
    contrast = ImageStat.Stat(image.convert("L")).stddev[0]


# go to a specific frame of a GIF or TIFF
# pick one page of a multi-frame Pillow image
# I only ever get the first page of my scan
def pick_frame(image: Image.Image, index: int):
    image.seek(index)
    frame = image.copy()


# create an image from a list of pixels
# fill a new Pillow image with RGB tuples
# turn my computed colors into a picture without numpy
def from_pixels(pixels: list[tuple[int, int, int]], width: int, height: int):
    image = Image.new("RGB", (width, height))
    image.putdata(pixels)


# mark a running test as an expected failure
# call pytest.xfail from inside the test body
# I only find out at runtime that a known bug applies
def xfail_now(reason: str):
    pytest.xfail(reason)


# remove an attribute for one test
# delete a member temporarily with pytest's monkeypatch
# simulate a platform where os.fork does not exist
def remove_attribute(monkeypatch: pytest.MonkeyPatch, target: object, name: str):
    monkeypatch.delattr(target, name)


# make a folder importable for one test
# prepend to sys.path with pytest's monkeypatch
# import the plugin I generated in tmp_path
def importable_folder(monkeypatch: pytest.MonkeyPatch, folder: str):
    monkeypatch.syspath_prepend(folder)


# reset the captured logs in a test
# clear pytest's caplog between steps
# messages from the setup phase confuse my assertion
def clear_logs(caplog: pytest.LogCaptureFixture):
    caplog.clear()


# get the project root in pytest
# read the rootdir from the pytest config
# locate files regardless of where the tests were started
def project_root(config: pytest.Config):
    root = config.rootpath
