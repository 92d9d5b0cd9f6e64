import csv
import functools
import hmac
import logging
import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from datetime import timedelta
from io import BytesIO, StringIO
from typing import Any

from flask import (
    Blueprint,
    Flask,
    Response,
    abort,
    current_app,
    g,
    get_flashed_messages,
    jsonify,
    make_response,
    redirect,
    render_template,
    render_template_string,
    request,
    send_file,
    session,
    stream_with_context,
    url_for,
)
from flask.json.provider import DefaultJSONProvider
from flask.testing import FlaskClient
from flask.views import MethodView
from werkzeug.exceptions import HTTPException
from werkzeug.middleware.proxy_fix import ProxyFix
from werkzeug.utils import secure_filename


# add a flask route with a url parameter
# capture an integer id from the path
# handle /users/42 and get 42 in my view
def route_with_id(app: Flask):
    @app.get("/users/<int:user_id>")
    def get_user(user_id: int):
        return {"id": user_id}


# add a POST route in flask
# create an endpoint that accepts json
# 405 Method Not Allowed when my client posts data
def post_route(app: Flask, rule: str, create: Callable[[Any], dict[str, Any]]):
    @app.post(rule)
    def create_item():
        return create(request.get_json()), 201


# handle GET and POST in one flask view
# show a form and process its submission on the same route
# branch on request.method for my contact page
def form_route(app: Flask, rule: str, template: str, save: Callable[[dict[str, str]], object]):
    @app.route(rule, methods=["GET", "POST"])
    def form_page():
        if request.method == "POST":
            save(request.form.to_dict())
            return redirect(url_for("form_page"))
        return render_template(template)


# add a DELETE route in flask
# remove a resource and reply 204 No Content
# REST endpoint that deletes an item and returns an empty body
def delete_route(app: Flask, remove: Callable[[int], object]):
    @app.delete("/items/<int:item_id>")
    def delete_item(item_id: int):
        remove(item_id)
        return "", 204


# make a flask url parameter optional
# map two routes to one view with a default
# both /posts and /posts/2 should work
def optional_parameter(app: Flask):
    @app.get("/posts", defaults={"page": 1})
    @app.get("/posts/<int:page>")
    def posts(page: int):
        return {"page": page}


# add a catch-all route in flask
# serve index.html for any path of a single-page app
# refreshing a React route gives 404
def catch_all(app: Flask):
    @app.get("/", defaults={"path": ""})
    @app.get("/<path:path>")
    def frontend(path: str):
        return app.send_static_file("index.html")


# add a health check endpoint
# expose a liveness route in flask
# the load balancer needs a url that says ok
def health_route(app: Flask):
    @app.get("/health")
    def health():
        return {"status": "ok"}


# register a flask route without a decorator
# attach a view function with add_url_rule
# wire up handlers dynamically at startup
def add_route(app: Flask, rule: str, view: Callable[..., Any]):
    app.add_url_rule(rule, view_func=view)


# write a class-based view in flask
# group GET and POST in a MethodView
# one class per REST resource
def class_view(app: Flask, items: list[Any]):
    class ItemsView(MethodView):
        def get(self):
            return jsonify(items)

        def post(self):
            items.append(request.get_json())
            return "", 201

    app.add_url_rule("/items", view_func=ItemsView.as_view("items"))


# list all flask routes
# iterate over the app's url map
# which endpoints are registered
def list_routes(app: Flask):
    routes = [(rule.rule, rule.endpoint, rule.methods) for rule in app.url_map.iter_rules()]


# ignore trailing slashes in flask
# turn off strict_slashes for the app
# /about and /about/ should be the same page
def loose_slashes(app: Flask):
    app.url_map.strict_slashes = False


# create a blueprint with a url prefix
# define a group of flask routes under one path
# move my /api views into their own module
def create_blueprint(name: str, prefix: str):
    blueprint = Blueprint(name, __name__, url_prefix=prefix)


# write a flask application factory
# build the app inside a create_app function
# avoid circular imports and allow a different config for tests
def app_factory(blueprint: Blueprint):
    def create_app(config: dict[str, Any] | None = None) -> Flask:
        app = Flask(__name__)
        app.config.from_mapping(config)
        app.register_blueprint(blueprint)
        return app


# set the flask template and static folders
# create an app with custom asset directories
# TemplateNotFound because my html lives elsewhere
def custom_folders(templates: str, static: str):
    app = Flask(__name__, template_folder=templates, static_folder=static)


# run flask in debug mode
# start the dev server with auto reload
# pick up my code changes without restarting by hand
def run_debug(app: Flask):
    app.run(debug=True)


# make flask reachable from other machines
# listen on all network interfaces
# can't open my app from my phone or outside the container
def run_public(app: Flask, port: int):
    app.run(host="0.0.0.0", port=port, debug=False)


# run flask over https
# give the dev server a certificate and key
# test a feature that needs a secure origin locally
def run_https(app: Flask, cert_path: str, key_path: str):
    app.run(ssl_context=(cert_path, key_path))


# get all query parameters in flask
# convert request.args to a dict
# everything after the question mark as a plain mapping
def all_query_parameters():
    params = request.args.to_dict()


# get a repeated query parameter in flask
# read a list from the url with getlist
# ?tag=a&tag=b only gives me the first value
def query_list(name: str):
    values = request.args.getlist(name)


# get all form fields in flask
# convert the posted form to a dict
# turn an ImmutableMultiDict of submitted inputs into something normal
def all_form_fields():
    fields = request.form.to_dict()


# get multiple checkbox values in flask
# read a multi-select form field as a list
# the user ticked three boxes that share a name
def form_list(name: str):
    values = request.form.getlist(name)


# check if a checkbox was ticked in flask
# test for a key in the submitted form
# an unchecked box causes 400 Bad Request
def checkbox_ticked(name: str):
    checked = name in request.form


# get a request header in flask
# read one incoming http header
# what User-Agent or X-Request-ID did the client send
# read a header from the incoming request
def request_header(name: str):
    value = request.headers.get(name)


# get the bearer token in flask
# read the token from the Authorization header
# pull the caller's JWT out of the request
def bearer_token():
    auth = request.authorization
    token = auth.token if auth and auth.type == "bearer" else None


# get the raw request body in flask
# read the unparsed bytes that were posted
# I need the exact payload to verify a webhook
def raw_body():
    body = request.get_data()


# read optional json in flask
# parse the body leniently with silent=True
# 415 Unsupported Media Type when the client sends no json
def optional_json():
    payload = request.get_json(silent=True) or {}


# validate required json fields in flask
# abort with 400 when keys are missing from the body
# reject a post that lacks name or email
def require_fields(required: list[str]):
    payload = request.get_json()
    missing = [name for name in required if name not in payload]
    if missing:
        abort(400, description=f"Missing fields: {', '.join(missing)}")


# get the client ip in flask
# read the visitor's remote address
# who is calling my endpoint
def client_ip():
    ip = request.remote_addr


# get the current url in flask
# full address of the request being handled
# which link did the visitor open, query string included
def current_url():
    url = request.url


# get the current endpoint in flask
# name of the view that matched the request
# highlight the active menu item by route
def current_endpoint():
    endpoint = request.endpoint


# read a cookie in flask
# get a value from request.cookies
# what theme did this browser save earlier
def read_cookie(name: str):
    value = request.cookies.get(name)


# pick the user's language in flask
# negotiate a locale from Accept-Language
# serve English or German according to the browser
def best_language(supported: list[str]):
    language = request.accept_languages.best_match(supported)


# check if the client wants json in flask
# negotiate content from the Accept header
# reply with html to browsers and data to API callers
def wants_json():
    prefers_json = request.accept_mimetypes.best_match(["text/html", "application/json"]) == "application/json"


# save multiple uploaded files in flask
# loop over request.files.getlist
# my file input allows selecting several photos
def save_uploads(field: str, directory: str):
    for upload in request.files.getlist(field):
        if filename := secure_filename(upload.filename or ""):
            upload.save(os.path.join(directory, filename))


# read an uploaded file without saving it
# get an upload's bytes in flask
# process the posted document purely in memory
def read_upload(field: str):
    data = request.files[field].read()


# limit the upload size in flask
# set MAX_CONTENT_LENGTH
# refuse request bodies above 16 MB
def limit_uploads(app: Flask, megabytes: int):
    app.config["MAX_CONTENT_LENGTH"] = megabytes * 1024 * 1024


# build a url for a flask endpoint
# reverse a route with url_for and arguments
# link to the profile view without hard-coding its path
def build_url(endpoint: str, values: dict[str, Any]):
    url = url_for(endpoint, **values)


# build an absolute url in flask
# generate an external link including the domain
# the link in my email is only a path
def absolute_url(endpoint: str):
    url = url_for(endpoint, _external=True)


# get the url of a static file in flask
# link to an asset in the static folder
# what's the right address for my style.css
def static_url(filename: str):
    url = url_for("static", filename=filename)


# redirect to another flask route
# send the browser to a named endpoint
# go to the dashboard after logging in
# redirect to another page
def redirect_to(endpoint: str):
    response = redirect(url_for(endpoint))


# redirect permanently in flask
# respond with a 301 to a new address
# tell search engines this page has moved
def redirect_permanently(url: str):
    response = redirect(url, code=301)


# return a custom status code in flask
# build a response with a body and status
# answer with 202 or 418 instead of 200
def custom_status(body: str, status: int):
    response = make_response(body, status)


# return a json error in flask
# build an api failure response with a message and status
# tell the client {"error": ...} along with a 400
def json_error(message: str, status: int):
    response = make_response(jsonify(error=message), status)


# return 403 forbidden in flask
# abort a request when the user isn't permitted
# block non-admins from this view
def forbid(allowed: bool):
    if not allowed:
        abort(403)


# set a response header in flask
# add a custom header to the outgoing reply
# include X-Total-Count with my results
def set_header(response: Response, name: str, value: str):
    response.headers.set(name, value)


# set the content type in flask
# respond with a specific mimetype
# my xml or plain text is being served as html
def typed_response(body: str, mimetype: str):
    response = Response(body, mimetype=mimetype)


# disable browser caching in flask
# mark a response as no-store
# visitors keep seeing a stale page
def no_cache(response: Response):
    response.cache_control.no_store = True


# delete a cookie in flask
# expire a cookie on the response
# make the browser forget the remember-me value
def delete_cookie(response: Response, name: str):
    response.delete_cookie(name)


# return a csv download in flask
# send rows as a spreadsheet attachment
# an export button that gives the user report.csv
def csv_download(rows: list[list[Any]], filename: str):
    buffer = StringIO()
    csv.writer(buffer).writerows(rows)
    response = send_file(BytesIO(buffer.getvalue().encode()), mimetype="text/csv", as_attachment=True, download_name=filename)


# return an image from flask
# display in-memory png bytes inline
# show my generated chart in an img tag
def image_response(png: bytes):
    response = send_file(BytesIO(png), mimetype="image/png")


# stream a response in flask
# send a generator's chunks as they are produced
# start delivering a large result before it's all ready
def stream_response(chunks: Iterator[str]):
    response = Response(stream_with_context(chunks), mimetype="text/plain")


# send server-sent events from flask
# stream single-line messages as text/event-stream
# push live updates to an EventSource in the browser
def event_stream(messages: Iterator[str]):
    response = Response((f"data: {message}\n\n" for message in messages), mimetype="text/event-stream")


# keep json key order in flask
# stop jsonify from sorting keys
# my API's fields come out alphabetically
def keep_key_order(app: Flask):
    provider = DefaultJSONProvider(app)
    provider.sort_keys = False
    app.json = provider


# pass a dict of variables to a template
# unpack a context into render_template
# make all these values available in my jinja page
def render_with_context(template: str, context: dict[str, Any]):
    html = render_template(template, **context)


# render an inline template in flask
# fill a fixed jinja snippet with render_template_string
# a bit of escaped html with a variable and no template file
def render_inline(name: str):
    html = render_template_string("<h1>Hello {{ name }}</h1>", name=name)


# add a custom jinja filter in flask
# register a function for use after a pipe in templates
# I'd like {{ price|currency }} to work
def template_filter(app: Flask, name: str, func: Callable[..., str]):
    app.add_template_filter(func, name)


# call a python function from a flask template
# register a jinja global
# use my helper inside the html
def template_global(app: Flask, func: Callable[..., Any]):
    app.add_template_global(func)


# share variables with all flask templates
# inject values through a context processor
# every page needs the site name and I'm tired of passing it
def context_processor(app: Flask, values: dict[str, Any]):
    @app.context_processor
    def inject_values():
        return values


# read flashed messages in flask
# pop pending notices with their categories
# get the success and error banners queued for this user
def flashed_messages():
    messages = get_flashed_messages(with_categories=True)


# set the flask secret key
# load the session signing key from the environment
# The session is unavailable because no secret key was set
def secret_key(app: Flask):
    app.secret_key = os.environ["SECRET_KEY"]


# log a user in with the flask session
# start a fresh session holding the user's id
# remember who signed in across requests
def session_login(user_id: int):
    session.clear()
    session["user_id"] = user_id


# read a value from the flask session
# get per-visitor data stored earlier
# what did I save for this user on the previous page
def session_value(key: str):
    value = session.get(key)


# update a list in the flask session
# mutate nested session data and flag it modified
# items appended to my cart vanish on the next request
def session_append(key: str, item: object):
    session.setdefault(key, []).append(item)
    session.modified = True


# set the flask session timeout
# make sessions permanent with a limited lifetime
# log people out after 30 idle minutes
def session_timeout(app: Flask, minutes: int):
    app.permanent_session_lifetime = timedelta(minutes=minutes)

    @app.before_request
    def make_permanent():
        session.permanent = True


# secure the flask session cookie
# set the Secure, HttpOnly and SameSite options
# harden my login cookie for production
def secure_session_cookie(app: Flask):
    app.config.update(SESSION_COOKIE_SECURE=True, SESSION_COOKIE_HTTPONLY=True, SESSION_COOKIE_SAMESITE="Lax")


# require login for a flask view
# write a login_required decorator
# send anonymous visitors to the sign-in page
def login_decorator(login_endpoint: str):
    def login_required(view):
        @functools.wraps(view)
        def wrapper(*args, **kwargs):
            if "user_id" not in session:
                return redirect(url_for(login_endpoint))
            return view(*args, **kwargs)

        return wrapper


# protect a flask api with a key
# check a header before every request
# answer 401 unless the caller knows our secret
def require_api_key(app: Flask, api_key: str):
    @app.before_request
    def check_api_key():
        if not hmac.compare_digest(request.headers.get("X-API-Key", "").encode(), api_key.encode()):
            abort(401)


# enable cors in flask
# add Access-Control headers after each request
# the browser blocks my frontend's calls from another origin
def enable_cors(app: Flask, origin: str):
    @app.after_request
    def add_cors_headers(response: Response):
        response.headers["Access-Control-Allow-Origin"] = origin
        response.headers["Access-Control-Allow-Headers"] = "Content-Type, Authorization"
        response.headers["Access-Control-Allow-Methods"] = "GET, POST, PUT, PATCH, DELETE"
        return response


# log the duration of flask requests
# time each call with before and after hooks
# which of my endpoints are slow
def time_requests(app: Flask):
    @app.before_request
    def start_timer():
        g.started = time.perf_counter()

    @app.after_request
    def log_duration(response: Response):
        app.logger.info("%s %s took %.3fs", request.method, request.path, time.perf_counter() - g.started)
        return response


# return all flask errors as json
# handle HTTPException for an api
# my clients get an html page on 404 and 405
def json_errors(app: Flask):
    @app.errorhandler(HTTPException)
    def handle_http_error(error: HTTPException):
        return jsonify(error=error.name, message=error.description), error.code


# open one database connection per flask request
# cache sqlite on g and close it at teardown
# where should my web app connect and disconnect from the db
def request_database(app: Flask, path: str):
    def get_db() -> sqlite3.Connection:
        if "db" not in g:
            g.db = sqlite3.connect(path)
        return g.db

    @app.teardown_appcontext
    def close_db(error):
        if "db" in g:
            g.pop("db").close()


# run code inside the flask app context
# push an application context for a script or thread
# RuntimeError: Working outside of application context
def in_app_context(app: Flask, func: Callable[[], object]):
    with app.app_context():
        func()


# read a flask config value
# get a setting through current_app
# access configuration from a blueprint without importing the app
def config_value(key: str):
    value = current_app.config[key]


# load flask config from a class
# apply settings with from_object
# switch between my DevConfig and ProdConfig
def config_from_class(app: Flask, settings: type):
    app.config.from_object(settings)


# load flask config from environment variables
# import FLASK_-prefixed settings
# configure my containerized web app with no file
def config_from_env(app: Flask):
    app.config.from_prefixed_env()


# log a message in flask
# write to the application's logger from a view
# print doesn't show up in my web server's output
def app_log(message: str):
    current_app.logger.info(message)


# hide flask's request log
# quiet the werkzeug logger
# stop the GET / 200 lines flooding my console
def quiet_request_log():
    logging.getLogger("werkzeug").setLevel(logging.ERROR)


# run flask behind a reverse proxy
# apply ProxyFix for forwarded headers
# behind nginx every client has the proxy's ip and links use http
def behind_proxy(app: Flask):
    setattr(app, "wsgi_app", ProxyFix(app.wsgi_app, x_for=1, x_proto=1))


# add a flask cli command
# register a custom command on app.cli
# I want to run "flask init-db" from the terminal
def cli_command(app: Flask, name: str, func: Callable[[], object]):
    @app.cli.command(name)
    def run_command():
        func()


# post json with the flask test client
# exercise a POST endpoint in a test and read its reply
# try my create route without starting a server
def client_post(client: FlaskClient, path: str, payload: dict[str, Any]):
    response = client.post(path, json=payload)
    data = response.get_json()


# upload a file with the flask test client
# simulate a multipart upload in a test
# check my upload view using fake file content
def client_upload(client: FlaskClient, path: str, data: bytes, filename: str):
    response = client.post(path, data={"file": (BytesIO(data), filename)})


# set the session in a flask test
# edit session data with session_transaction
# pretend a user is already logged in for this test
def client_session(client: FlaskClient, user_id: int):
    with client.session_transaction() as test_session:
        test_session["user_id"] = user_id


# fake a request context in flask
# call code under test_request_context
# RuntimeError: Working outside of request context in my unit test
def in_request_context(app: Flask, path: str, func: Callable[[], object]):
    with app.test_request_context(path):
        result = func()
