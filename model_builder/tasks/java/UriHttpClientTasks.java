import java.io.*;
import java.net.*;
import java.net.http.*;
import java.nio.*;
import java.nio.charset.*;
import java.nio.file.*;
import java.time.*;
import java.time.format.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;
import java.util.stream.*;

class UriHttpClientTasks {
  // convert a string to a URI
  // parse an address into a java.net.URI
  // the request builder will not take my link as plain text
  void uri(String address) {
    URI uri = URI.create(address);
  }

  // convert a string to a URL
  // create a java.net.URL without the deprecated constructor
  // new URL(String) gives a warning since Java 20
  void url(String address) throws Exception {
    URL url = URI.create(address).toURL();
  }

  // convert a URL to a URI
  // get a java.net.URI from a java.net.URL
  // HttpClient needs a URI but I was given a URL object
  void urlUri(URL url) throws Exception {
    URI uri = url.toURI();
  }

  // convert a URI to a URL
  // get a java.net.URL from a java.net.URI
  // I cannot call openStream on a URI
  void uriUrl(URI uri) throws Exception {
    URL url = uri.toURL();
  }

  // convert a URL to a string
  // get the external text form of a java.net.URL
  // pass a resource URL to something that takes a String address
  void urlText(URL url) {
    String address = url.toExternalForm();
  }

  // get the scheme of a URI
  // extract the protocol part of an address
  // is this link http, ftp or mailto
  void scheme(URI uri) {
    String scheme = uri.getScheme();
  }

  // check if a URL uses HTTPS
  // test that a URI has the secure scheme
  // reject plain http links
  void https(URI uri) {
    boolean secure = "https".equalsIgnoreCase(uri.getScheme());
  }

  // get the path of a URL
  // extract the decoded path component of a URI
  // from https://example.com/a/b?x=1 I want /a/b
  void path(String url) {
    String path = URI.create(url).getPath();
  }

  // get the query string of a URL
  // extract the still-encoded part after the question mark
  // from /search?q=a%26b I want q=a%26b
  void query(URI uri) {
    String query = uri.getRawQuery();
  }

  // get the fragment of a URL
  // extract the anchor after the hash sign
  // from page.html#install I want install
  void fragment(URI uri) {
    String fragment = uri.getFragment();
  }

  // get the base URL
  // keep only the scheme, host and port of a URI
  // reduce https://example.com:8443/a/b to its origin
  void origin(URI uri) throws Exception {
    URI origin = new URI(uri.getScheme(), null, uri.getHost(), uri.getPort(), null, null, null);
  }

  // get the domain name without www
  // strip the www prefix from a link's host
  // show example.com for https://www.example.com/page
  void domain(String url) {
    String domain = URI.create(url).getHost().replaceFirst("^www\\.", "");
  }

  // get the user name and password from a URL
  // split the user info of a URI
  // parse the credentials in postgres://user:secret@host/db
  void userInfo(URI uri) {
    String[] credentials = uri.getUserInfo().split(":", 2);
    String user = credentials[0];
    String password = credentials.length > 1 ? credentials[1] : "";
  }

  // split a URL path into segments
  // list the parts between the slashes of a URI
  // get users, 42 and orders out of /users/42/orders
  void segments(URI uri) {
    List<String> segments = Arrays.stream(uri.getPath().split("/")).filter(segment -> !segment.isEmpty()).collect(Collectors.toList());
  }

  // get one query parameter from a URL
  // look up a decoded value by name in a URI's query
  // pull the code out of an OAuth redirect link
  void parameter(URI uri, String name) {
    Optional<String> value = Stream.ofNullable(uri.getRawQuery()).flatMap(query -> Arrays.stream(query.split("&")))
        .filter(pair -> pair.startsWith(name + "="))
        .map(pair -> URLDecoder.decode(pair.substring(name.length() + 1), StandardCharsets.UTF_8)).findFirst();
  }

  // build a query string from a map
  // encode parameters as key=value pairs joined by &
  // turn my search filters into the part after the question mark
  void buildQuery(Map<String, String> params) {
    String query = params.entrySet().stream()
        .map(param -> URLEncoder.encode(param.getKey(), StandardCharsets.UTF_8) + "=" + URLEncoder.encode(param.getValue(), StandardCharsets.UTF_8))
        .collect(Collectors.joining("&"));
  }

  // add a query parameter to a URL
  // append an encoded name and value to an address
  // tack page=2 onto a link that may already have a question mark
  void addParameter(String url, String name, String value) {
    String[] parts = url.split("#", 2);
    String pair = URLEncoder.encode(name, StandardCharsets.UTF_8) + "=" + URLEncoder.encode(value, StandardCharsets.UTF_8);
    String updated = parts[0] + (parts[0].contains("?") ? "&" : "?") + pair + (parts.length > 1 ? "#" + parts[1] : "");
  }

  // remove the query string from a URL
  // drop the parameters and fragment of a URI
  // clean the tracking junk off the end of a link
  void stripQuery(URI uri) {
    URI clean = URI.create(uri.toString().split("[?#]", 2)[0]);
  }

  // encode spaces as %20 in a URL
  // percent-encode a path segment
  // URLEncoder gives plus signs where I need encodeURIComponent behavior
  void encodeSegment(String segment) {
    String encoded = URLEncoder.encode(segment, StandardCharsets.UTF_8).replace("+", "%20");
  }

  // URL-decode without turning plus into a space
  // undo percent-encoding and keep + characters
  // my Base64 token or phone number loses its plus signs after decoding
  void decodePlus(String encoded) {
    String decoded = URLDecoder.decode(encoded.replace("+", "%2B"), StandardCharsets.UTF_8);
  }

  // escape non-ASCII characters in a URI
  // get the US-ASCII form of an address
  // a link containing é or Cyrillic letters is refused by the server
  void ascii(URI uri) {
    String escaped = uri.toASCIIString();
  }

  // check if a URL is absolute
  // test whether a URI has a scheme
  // is this href a full link or a relative one
  void absolute(String href) {
    boolean absolute = URI.create(href).isAbsolute();
  }

  // join a base URL and a path
  // append an endpoint to an API root with exactly one slash
  // URI.resolve drops the last segment of my base address
  void join(String baseUrl, String path) {
    URI uri = URI.create(baseUrl.replaceAll("/+$", "") + "/" + path.replaceAll("^/+", ""));
  }

  // change the host of a URL
  // rebuild a URI with a different server name
  // point a production link at staging
  void changeHost(URI uri, String host) throws Exception {
    URI changed = new URI(uri.getScheme(), uri.getUserInfo(), host, uri.getPort(), uri.getPath(), uri.getQuery(), uri.getFragment());
  }

  // check if a URL belongs to a domain
  // match a URI's host against a domain and its subdomains
  // allow api.example.com but not evilexample.com
  void inDomain(URI uri, String domain) {
    boolean allowed = uri.getHost() != null && ("." + uri.getHost().toLowerCase(Locale.ROOT)).endsWith("." + domain.toLowerCase(Locale.ROOT));
  }

  // convert punycode to Unicode
  // decode an internationalized domain name
  // show xn--bcher-kva.de in readable letters
  void idn(String host) {
    String unicode = IDN.toUnicode(host);
  }

  // guess the content type from a file name
  // map an extension to a MIME type with URLConnection
  // which Content-Type should I send for logo.png
  void guessName(String fileName) {
    String contentType = URLConnection.guessContentTypeFromName(fileName);
  }

  // guess the content type from bytes
  // sniff a MIME type from the start of the data
  // is this nameless upload a PNG, GIF or JPEG
  void guessBytes(byte[] data) throws Exception {
    String contentType = URLConnection.guessContentTypeFromStream(new ByteArrayInputStream(data));
  }

  // open an HttpURLConnection
  // create a classic HTTP connection for an address
  // start a web request on Java 8 without libraries
  void open(String url) throws Exception {
    HttpURLConnection connection = (HttpURLConnection) URI.create(url).toURL().openConnection();
  }

  // read the response body of an HttpURLConnection
  // get a connection's reply as a UTF-8 string
  // I made the request, now where is the JSON
  void body(HttpURLConnection connection) throws Exception {
    try (InputStream in = connection.getInputStream()) {
      String body = new String(in.readAllBytes(), StandardCharsets.UTF_8);
    }
  }

  // set a request header on a URLConnection
  // add a custom header with setRequestProperty
  // pass my X-Api-Key when using HttpURLConnection
  void header(URLConnection connection, String name, String value) {
    connection.setRequestProperty(name, value);
  }

  // PUT JSON with HttpURLConnection
  // send an update body on a classic connection
  // replace a REST resource without the Java 11 client
  void put(HttpURLConnection connection, String json) throws Exception {
    connection.setRequestMethod("PUT");
    connection.setRequestProperty("Content-Type", "application/json");
    connection.setDoOutput(true);
    try (OutputStream out = connection.getOutputStream()) {
      out.write(json.getBytes(StandardCharsets.UTF_8));
    }
    int status = connection.getResponseCode();
  }

  // send DELETE with HttpURLConnection
  // set the DELETE method on a classic connection
  // remove a REST resource on Java 8
  void delete(HttpURLConnection connection) throws Exception {
    connection.setRequestMethod("DELETE");
    int status = connection.getResponseCode();
  }

  // stream a large upload with HttpURLConnection
  // send a file in fixed-length streaming mode
  // posting a big file causes OutOfMemoryError
  void streamUpload(HttpURLConnection connection, Path file) throws Exception {
    connection.setDoOutput(true);
    connection.setFixedLengthStreamingMode(Files.size(file));
    try (OutputStream out = connection.getOutputStream()) {
      Files.copy(file, out);
    }
    int status = connection.getResponseCode();
  }

  // get the HTTP status message
  // read the reason phrase of an HttpURLConnection
  // I want the words Not Found, not just 404
  void reason(HttpURLConnection connection) throws Exception {
    String reason = connection.getResponseMessage();
  }

  // disable caching on a URLConnection
  // force a fresh copy with a no-cache request
  // I keep receiving a stale response
  void noCache(URLConnection connection) {
    connection.setUseCaches(false);
    connection.setRequestProperty("Cache-Control", "no-cache");
  }

  // close an HttpURLConnection
  // disconnect and free the underlying socket
  // the connection has no close method
  void disconnect(HttpURLConnection connection) {
    connection.disconnect();
  }

  // get the last modified date of a URL
  // read the Last-Modified header of a URLConnection
  // when was the remote file updated
  void remoteModified(URLConnection connection) {
    Instant modified = Instant.ofEpochMilli(connection.getLastModified());
  }

  // check if a URL exists
  // probe a link with a HEAD request
  // find broken links without downloading the pages
  void exists(HttpClient client, URI uri) throws Exception {
    HttpRequest request = HttpRequest.newBuilder(uri).method("HEAD", HttpRequest.BodyPublishers.noBody()).build();
    boolean exists = client.send(request, HttpResponse.BodyHandlers.discarding()).statusCode() < 400;
  }

  // create an HttpClient
  // get a default Java 11 HTTP client
  // what object do I need before I can send web requests
  void client() {
    HttpClient client = HttpClient.newHttpClient();
  }

  // build a GET request that accepts JSON
  // create an HttpRequest with an Accept header
  // the API answers in XML unless I ask for JSON
  void acceptJson(URI uri) {
    HttpRequest request = HttpRequest.newBuilder(uri).header("Accept", "application/json").GET().build();
  }

  // send an HttpRequest
  // execute a prepared request and get a string response
  // I built the request, how do I actually fire it
  void send(HttpClient client, HttpRequest request) throws Exception {
    HttpResponse<String> response = client.send(request, HttpResponse.BodyHandlers.ofString());
  }

  // add headers from a map to a request
  // set several headers on an HttpRequest.Builder
  // apply my common header list to each call
  void headers(HttpRequest.Builder builder, Map<String, String> headers) {
    headers.forEach(builder::header);
  }

  // send a GET request with a query parameter
  // call an endpoint with an encoded search term
  // HttpRequest.Builder has no method for ?q=value
  void getQuery(HttpClient client, String url, String name, String value) throws Exception {
    URI uri = URI.create(url + "?" + name + "=" + URLEncoder.encode(value, StandardCharsets.UTF_8));
    HttpResponse<String> response = client.send(HttpRequest.newBuilder(uri).build(), HttpResponse.BodyHandlers.ofString());
  }

  // send a POST with no body
  // build an empty POST HttpRequest
  // trigger an action endpoint that takes no payload
  void emptyPost(URI uri) {
    HttpRequest request = HttpRequest.newBuilder(uri).POST(HttpRequest.BodyPublishers.noBody()).build();
  }

  // POST binary data
  // build a request with a byte array as octet-stream
  // send raw protobuf or image bytes to an API
  void postBytes(URI uri, byte[] data) {
    HttpRequest request = HttpRequest.newBuilder(uri).header("Content-Type", "application/octet-stream").POST(HttpRequest.BodyPublishers.ofByteArray(data)).build();
  }

  // send a SOAP request
  // POST an XML envelope with a SOAPAction header
  // call a legacy web service without generated stubs
  void soap(HttpClient client, URI uri, String action, String envelope) throws Exception {
    HttpRequest request = HttpRequest.newBuilder(uri).header("Content-Type", "text/xml; charset=utf-8").header("SOAPAction", action).POST(HttpRequest.BodyPublishers.ofString(envelope)).build();
    String reply = client.send(request, HttpResponse.BodyHandlers.ofString()).body();
  }

  // upload a file as multipart form data
  // build a multipart/form-data HttpRequest by hand
  // submit a file like a browser form or curl -F does
  void multipart(URI uri, String field, Path file) throws Exception {
    String boundary = UUID.randomUUID().toString();
    String fileName = file.getFileName().toString().replaceAll("[\"\\r\\n]", "_");
    String head = "--" + boundary + "\r\nContent-Disposition: form-data; name=\"" + field + "\"; filename=\"" + fileName + "\"\r\nContent-Type: application/octet-stream\r\n\r\n";
    HttpRequest request = HttpRequest.newBuilder(uri).header("Content-Type", "multipart/form-data; boundary=" + boundary)
        .POST(HttpRequest.BodyPublishers.concat(HttpRequest.BodyPublishers.ofString(head), HttpRequest.BodyPublishers.ofFile(file), HttpRequest.BodyPublishers.ofString("\r\n--" + boundary + "--\r\n")))
        .build();
  }

  // use an InputStream as a request body
  // publish streamed data with HttpClient
  // upload content of unknown length without buffering it
  void streamBody(URI uri, Supplier<InputStream> source) {
    HttpRequest request = HttpRequest.newBuilder(uri).POST(HttpRequest.BodyPublishers.ofInputStream(source)).build();
  }

  // request an OAuth2 access token
  // POST the client credentials grant to a token endpoint
  // exchange my client id and secret for a bearer token
  void oauth(HttpClient client, URI tokenUri, String clientId, String secret) throws Exception {
    String form = "grant_type=client_credentials&client_id=" + URLEncoder.encode(clientId, StandardCharsets.UTF_8) + "&client_secret=" + URLEncoder.encode(secret, StandardCharsets.UTF_8);
    HttpRequest request = HttpRequest.newBuilder(tokenUri).header("Content-Type", "application/x-www-form-urlencoded").POST(HttpRequest.BodyPublishers.ofString(form)).build();
    String json = client.send(request, HttpResponse.BodyHandlers.ofString()).body();
  }

  // copy an HttpRequest with a changed header
  // rebuild an immutable request to replace one header
  // resend the call with a refreshed token
  void copyRequest(HttpRequest request, String name, String value) {
    HttpRequest updated = HttpRequest.newBuilder(request, (key, existing) -> true).setHeader(name, value).build();
  }

  // check if an HTTP response is successful
  // test an HttpResponse for a 2xx status
  // did the API call work, whether 200, 201 or 204
  void ok(HttpResponse<?> response) {
    boolean successful = response.statusCode() / 100 == 2;
  }

  // throw on an HTTP error status
  // turn a 4xx or 5xx HttpResponse into an exception
  // HttpClient does not complain when the server returns 500
  void raise(HttpResponse<String> response) throws Exception {
    if (response.statusCode() >= 400) throw new IOException("HTTP " + response.statusCode() + ": " + response.body());
  }

  // get all headers of an HttpResponse
  // read the response headers as a map
  // see everything the server sent besides the body
  void responseHeaders(HttpResponse<?> response) {
    Map<String, List<String>> headers = response.headers().map();
  }

  // get the final URL after redirects
  // read the URI an HttpResponse actually came from
  // where did this short link end up
  void finalUri(HttpResponse<?> response) {
    URI finalUri = response.uri();
  }

  // get an HTTP response as an InputStream
  // stream a large body from HttpClient
  // parse a huge download without holding it in memory
  void responseStream(HttpClient client, HttpRequest request) throws Exception {
    InputStream body = client.send(request, HttpResponse.BodyHandlers.ofInputStream()).body();
  }

  // download a file under the server's file name
  // save to a folder using Content-Disposition
  // keep the attachment name that the site suggests
  void downloadNamed(HttpClient client, HttpRequest request, Path dir) throws Exception {
    Path saved = client.send(request, HttpResponse.BodyHandlers.ofFileDownload(dir, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)).body();
  }

  // resume an interrupted download
  // request the rest of a partial file and append it
  // continue a big transfer from where it broke off
  void resume(HttpClient client, URI uri, Path file) throws Exception {
    HttpRequest request = HttpRequest.newBuilder(uri).header("Range", "bytes=" + Files.size(file) + "-").build();
    HttpResponse<InputStream> response = client.send(request, HttpResponse.BodyHandlers.ofInputStream());
    try (InputStream in = response.body(); OutputStream out = Files.newOutputStream(file, StandardOpenOption.APPEND)) {
      if (response.statusCode() != 206) throw new IOException("Cannot resume: HTTP " + response.statusCode());
      in.transferTo(out);
    }
  }

  // send a conditional request with an ETag
  // use If-None-Match and check for 304
  // skip the download when my cached copy is still current
  void etag(HttpClient client, URI uri, String etag) throws Exception {
    HttpResponse<String> response = client.send(HttpRequest.newBuilder(uri).header("If-None-Match", etag).build(), HttpResponse.BodyHandlers.ofString());
    boolean unchanged = response.statusCode() == 304;
  }

  // retry an HTTP request with backoff
  // resend on 5xx or 429 with growing delays
  // the API is flaky and usually works on the second attempt
  void retry(HttpClient client, HttpRequest request, int maxAttempts) throws Exception {
    HttpResponse<String> response = client.send(request, HttpResponse.BodyHandlers.ofString());
    for (int attempt = 1; attempt < maxAttempts && (response.statusCode() >= 500 || response.statusCode() == 429); attempt++) {
      Thread.sleep(250L << attempt);
      response = client.send(request, HttpResponse.BodyHandlers.ofString());
    }
  }

  // read the Retry-After header
  // get the seconds to wait from a rate-limited response
  // how long should I back off after a 429
  void retryAfter(HttpResponse<?> response) {
    Optional<Duration> delay = response.headers().firstValue("Retry-After").filter(value -> value.matches("\\d+")).map(Long::parseLong).map(Duration::ofSeconds);
  }

  // send several HTTP requests in parallel
  // fetch a list of URIs concurrently and gather the bodies
  // calling 50 endpoints one after another is too slow
  void parallel(HttpClient client, List<URI> uris) {
    List<CompletableFuture<HttpResponse<String>>> pending = uris.stream()
        .map(uri -> client.sendAsync(HttpRequest.newBuilder(uri).build(), HttpResponse.BodyHandlers.ofString())).collect(Collectors.toList());
    List<String> bodies = pending.stream().map(CompletableFuture::join).map(HttpResponse::body).collect(Collectors.toList());
  }

  // read server-sent events
  // consume the data lines of a text/event-stream
  // receive tokens from a streaming API as they arrive
  void sse(HttpClient client, URI uri, Consumer<String> handler) throws Exception {
    HttpRequest request = HttpRequest.newBuilder(uri).header("Accept", "text/event-stream").build();
    try (Stream<String> lines = client.send(request, HttpResponse.BodyHandlers.ofLines()).body()) {
      lines.filter(line -> line.startsWith("data:")).map(line -> line.substring(5).strip()).forEach(handler);
    }
  }

  // give HttpClient a custom executor
  // run asynchronous HTTP work on my own thread pool
  // control which threads handle sendAsync responses
  void executor(Executor executor) {
    HttpClient client = HttpClient.newBuilder().executor(executor).build();
  }

  // set an Authenticator on HttpClient
  // answer server login challenges with a user and password
  // supply credentials automatically when a site replies 401
  void authenticator(String host, String user, char[] password) {
    HttpClient client = HttpClient.newBuilder().authenticator(new Authenticator() {
      @Override protected PasswordAuthentication getPasswordAuthentication() {
        return host.equalsIgnoreCase(getRequestingHost()) ? new PasswordAuthentication(user, password) : null;
      }
    }).build();
  }

  // log HttpClient requests
  // enable the JDK HTTP client's built-in tracing
  // see which calls and errors java.net.http is producing
  void trace() {
    System.setProperty("jdk.httpclient.HttpClient.log", "requests,errors");
  }

  // receive WebSocket messages
  // connect with a listener that assembles text frames
  // subscribe to a live wss:// feed
  void wsListen(HttpClient client, URI uri, Consumer<String> handler) {
    WebSocket socket = client.newWebSocketBuilder().buildAsync(uri, new WebSocket.Listener() {
      private final StringBuilder message = new StringBuilder();
      @Override public CompletionStage<?> onText(WebSocket webSocket, CharSequence data, boolean last) {
        message.append(data);
        if (last) {
          handler.accept(message.toString());
          message.setLength(0);
        }
        webSocket.request(1);
        return null;
      }
    }).join();
  }

  // send binary data over a WebSocket
  // transmit a byte array as one WebSocket message
  // push an audio chunk to a ws:// server
  void wsBinary(WebSocket socket, byte[] data) {
    socket.sendBinary(ByteBuffer.wrap(data), true).join();
  }

  // keep a WebSocket alive
  // send a ping frame
  // my idle ws connection gets dropped after a minute
  void wsPing(WebSocket socket) {
    socket.sendPing(ByteBuffer.allocate(0));
  }

  // keep cookies between HttpURLConnection requests
  // install a JVM-wide CookieManager
  // I log in but the next request has lost the session
  void defaultCookies() {
    CookieHandler.setDefault(new CookieManager());
  }

  // send a cookie with a request
  // set the Cookie header on an HttpRequest.Builder
  // pass my JSESSIONID along manually
  void sendCookie(HttpRequest.Builder builder, String name, String value) {
    builder.header("Cookie", name + "=" + value);
  }

  // get the cookies from an HttpResponse
  // parse every Set-Cookie header of a reply
  // which session values did the login call hand me
  void responseCookies(HttpResponse<?> response) {
    List<HttpCookie> cookies = response.headers().allValues("Set-Cookie").stream().flatMap(header -> HttpCookie.parse(header).stream()).collect(Collectors.toList());
  }

  // find a cookie by name
  // look up one value in a CookieStore for a site
  // grab the XSRF-TOKEN that the server set
  void findCookie(CookieStore store, URI uri, String name) {
    Optional<String> value = store.get(uri).stream().filter(cookie -> cookie.getName().equals(name)).map(HttpCookie::getValue).findFirst();
  }

  // clear all cookies
  // empty the store of a CookieManager
  // forget the HTTP session after logging out
  void clearCookies(CookieManager manager) {
    manager.getCookieStore().removeAll();
  }

  // check if a cookie has expired
  // test an HttpCookie's max age
  // is my saved session cookie still usable
  void expired(HttpCookie cookie) {
    boolean expired = cookie.hasExpired();
  }

  // set a proxy for the whole JVM
  // configure the http and https proxy system properties
  // all my requests must go through the corporate gateway
  void jvmProxy(String host, int port) {
    System.setProperty("http.proxyHost", host);
    System.setProperty("http.proxyPort", Integer.toString(port));
    System.setProperty("https.proxyHost", host);
    System.setProperty("https.proxyPort", Integer.toString(port));
  }

  // exclude hosts from the proxy
  // set the http.nonProxyHosts list
  // intranet addresses should connect directly
  void nonProxy(List<String> hosts) {
    System.setProperty("http.nonProxyHosts", String.join("|", hosts));
  }

  // use the operating system's proxy settings
  // enable java.net.useSystemProxies
  // the browser gets online but my Java program does not
  void systemProxy() {
    System.setProperty("java.net.useSystemProxies", "true");
  }

  // find the proxy used for a URL
  // ask the default ProxySelector about an address
  // will this request go direct or through a gateway
  void whichProxy(URI uri) {
    List<Proxy> proxies = ProxySelector.getDefault().select(uri);
  }

  // authenticate with a proxy
  // set a default Authenticator for proxy challenges
  // I get 407 Proxy Authentication Required
  void proxyAuth(String user, char[] password) {
    Authenticator.setDefault(new Authenticator() {
      @Override protected PasswordAuthentication getPasswordAuthentication() {
        return getRequestorType() == RequestorType.PROXY ? new PasswordAuthentication(user, password) : null;
      }
    });
  }

  // open a URL without a proxy
  // make one direct connection with Proxy.NO_PROXY
  // ignore the global proxy settings for a single request
  void noProxy(URL url) throws Exception {
    URLConnection connection = url.openConnection(Proxy.NO_PROXY);
  }

  // decode a basic auth header
  // extract the user and password from an Authorization value
  // what credentials are inside "Basic dXNlcjpwYXNz"
  void decodeBasic(String header) {
    String[] credentials = new String(Base64.getDecoder().decode(header.substring("Basic ".length())), StandardCharsets.UTF_8).split(":", 2);
  }

  // get the parent of a URL
  // resolve the directory that contains a URI's last segment
  // turn https://example.com/docs/a.html into https://example.com/docs/
  void parentUri(URI uri) {
    URI parent = uri.resolve(uri.getPath().endsWith("/") ? ".." : ".");
  }

  // get the file extension from a URL
  // read the suffix of a URI's path, ignoring the query
  // find png in https://example.com/a.png?size=2
  void extension(URI uri) {
    String path = uri.getPath();
    int dot = path.lastIndexOf('.');
    String extension = dot > path.lastIndexOf('/') ? path.substring(dot + 1) : "";
  }

  // remove a query parameter from a URL
  // drop one name from a URI's query string and keep the others
  // take the token out of a link before logging it
  void removeParameter(URI uri, String name) {
    String query = Stream.ofNullable(uri.getRawQuery()).flatMap(raw -> Arrays.stream(raw.split("&"))).filter(pair -> !pair.split("=", 2)[0].equals(name)).collect(Collectors.joining("&"));
    URI updated = URI.create(uri.toString().split("[?#]", 2)[0] + (query.isEmpty() ? "" : "?" + query) + (uri.getRawFragment() == null ? "" : "#" + uri.getRawFragment()));
  }

  // parse repeated query parameters
  // decode a query string into lists of values per name
  // tag=a&tag=b should keep both values
  void multiQuery(String query) {
    Map<String, List<String>> params = new LinkedHashMap<>();
    for (String pair : query.split("&")) {
      String[] parts = pair.split("=", 2);
      params.computeIfAbsent(URLDecoder.decode(parts[0], StandardCharsets.UTF_8), name -> new ArrayList<>()).add(parts.length > 1 ? URLDecoder.decode(parts[1], StandardCharsets.UTF_8) : "");
    }
  }

  // add https to a URL without a scheme
  // default the protocol of an address typed by a user
  // getHost returns null for example.com/page
  void addScheme(String address) {
    URI uri = URI.create(address.matches("(?i)[a-z][a-z0-9+.-]*://.*") ? address : "https://" + address);
  }

  // change a URL from http to https
  // upgrade the scheme of a link
  // fix mixed content warnings caused by old image addresses
  void upgrade(URI uri) {
    URI secure = URI.create(uri.toString().replaceFirst("(?i)^http:", "https:"));
  }

  // check if two URLs have the same origin
  // compare the scheme and authority of two URIs
  // is this link internal to the site I am crawling
  void sameOrigin(URI first, URI second) {
    boolean same = first.getScheme().equalsIgnoreCase(second.getScheme()) && first.getRawAuthority().equalsIgnoreCase(second.getRawAuthority());
  }

  // compare two URLs
  // test URL objects for equality as normalized URIs
  // URL.equals is slow because it does a DNS lookup
  void sameUrl(URL first, URL second) throws Exception {
    boolean same = first.toURI().normalize().equals(second.toURI().normalize());
  }

  // create a mailto link
  // build an email URI with an encoded subject
  // open the user's mail program with the topic filled in
  void mailto(String address, String subject) {
    URI uri = URI.create("mailto:" + address + "?subject=" + URLEncoder.encode(subject, StandardCharsets.UTF_8).replace("+", "%20"));
  }

  // get the jar file of a jar URL
  // find the archive behind a jar:file: address
  // which jar was this resource loaded from
  void jarUrl(URL resource) throws Exception {
    URL jar = ((JarURLConnection) resource.openConnection()).getJarFileURL();
  }

  // convert a URL to an InputStream
  // open a stream on the content of a URL
  // pass a remote image or resource to a method that reads streams
  void urlStream(URL url) throws Exception {
    InputStream in = url.openStream();
  }

  // send a chunked request with HttpURLConnection
  // stream a body of unknown length
  // the connection buffers my whole upload to work out Content-Length
  void chunked(HttpURLConnection connection) {
    connection.setDoOutput(true);
    connection.setChunkedStreamingMode(0);
  }

  // post form fields with HttpURLConnection
  // write a URL-encoded body on a classic connection
  // submit a login form to a PHP page from Java 8
  void postForm(HttpURLConnection connection, Map<String, String> fields) throws Exception {
    StringJoiner form = new StringJoiner("&");
    for (Map.Entry<String, String> field : fields.entrySet()) form.add(URLEncoder.encode(field.getKey(), "UTF-8") + "=" + URLEncoder.encode(field.getValue(), "UTF-8"));
    connection.setRequestProperty("Content-Type", "application/x-www-form-urlencoded");
    connection.setDoOutput(true);
    try (OutputStream out = connection.getOutputStream()) {
      out.write(form.toString().getBytes(StandardCharsets.UTF_8));
    }
    int status = connection.getResponseCode();
  }

  // get a response header from a URLConnection
  // read one header field of a classic connection by name
  // fetch the X-Request-Id that came back with HttpURLConnection
  void headerField(URLConnection connection, String name) {
    String value = connection.getHeaderField(name);
  }

  // get the charset of an HTTP response
  // parse the encoding out of a Content-Type value
  // the page is text/html; charset=ISO-8859-1 and decodes wrongly
  void charset(String contentType) {
    Charset charset = Arrays.stream(contentType.split(";")).map(part -> part.strip().toLowerCase(Locale.ROOT)).filter(part -> part.startsWith("charset="))
        .map(part -> Charset.forName(part.substring(8).replace("\"", ""))).findFirst().orElse(StandardCharsets.UTF_8);
  }

  // check if a response is JSON
  // test the Content-Type of an HttpResponse
  // my parser chokes because the server sent an HTML error page
  void isJson(HttpResponse<?> response) {
    boolean json = response.headers().firstValue("Content-Type").filter(type -> type.contains("json")).isPresent();
  }

  // get the next page from a Link header
  // find the rel="next" address of a paginated response
  // follow GitHub-style API pagination
  void nextLink(HttpResponse<?> response) {
    Optional<URI> next = java.util.regex.Pattern.compile("<([^>]+)>;\\s*rel=\"next\"").matcher(response.headers().firstValue("Link").orElse(""))
        .results().findFirst().map(match -> response.uri().resolve(match.group(1)));
  }

  // get a remote file's size with HttpClient
  // read Content-Length from a HEAD response
  // how big is the download before I start it
  void remoteSize(HttpClient client, URI uri) throws Exception {
    OptionalLong size = client.send(HttpRequest.newBuilder(uri).HEAD().build(), HttpResponse.BodyHandlers.discarding()).headers().firstValueAsLong("Content-Length");
  }

  // send an OPTIONS request
  // ask a server which methods a resource allows
  // does this endpoint accept PUT or DELETE
  void options(HttpClient client, URI uri) throws Exception {
    HttpRequest request = HttpRequest.newBuilder(uri).method("OPTIONS", HttpRequest.BodyPublishers.noBody()).build();
    List<String> allowed = client.send(request, HttpResponse.BodyHandlers.discarding()).headers().allValues("Allow");
  }

  // send a GET request with a body
  // attach JSON to a GET using the generic method call
  // Elasticsearch expects a payload on GET but the builder has no slot for it
  void getWithBody(URI uri, String json) {
    HttpRequest request = HttpRequest.newBuilder(uri).header("Content-Type", "application/json").method("GET", HttpRequest.BodyPublishers.ofString(json)).build();
  }

  // send a gzip-compressed request body
  // POST JSON with Content-Encoding gzip
  // cut the bandwidth of large API uploads
  void gzipBody(URI uri, String json) throws Exception {
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    try (OutputStream out = new java.util.zip.GZIPOutputStream(body)) {
      out.write(json.getBytes(StandardCharsets.UTF_8));
    }
    HttpRequest request = HttpRequest.newBuilder(uri).headers("Content-Type", "application/json", "Content-Encoding", "gzip").POST(HttpRequest.BodyPublishers.ofByteArray(body.toByteArray())).build();
  }

  // request a page in a given language
  // set Accept-Language from a Locale
  // the site answers in English but I want German
  void language(HttpRequest.Builder builder, Locale locale) {
    builder.header("Accept-Language", locale.toLanguageTag());
  }

  // limit the size of an HTTP response
  // cap the bytes that HttpClient will accept
  // a misbehaving server could send me an endless body
  void limitBody(HttpClient client, HttpRequest request, long maxBytes) throws Exception {
    HttpResponse<String> response = client.send(request, HttpResponse.BodyHandlers.limiting(HttpResponse.BodyHandlers.ofString(), maxBytes));
  }

  // read an HTTP response with a given charset
  // override the encoding that HttpClient decodes with
  // accented characters are wrong because the server omits its charset
  void bodyCharset(HttpClient client, HttpRequest request, Charset charset) throws Exception {
    String body = client.send(request, HttpResponse.BodyHandlers.ofString(charset)).body();
  }

  // measure HTTP response time
  // time a round trip with HttpClient
  // how many milliseconds does this endpoint take
  void latency(HttpClient client, HttpRequest request) throws Exception {
    long start = System.nanoTime();
    client.send(request, HttpResponse.BodyHandlers.discarding());
    Duration elapsed = Duration.ofNanos(System.nanoTime() - start);
  }

  // poll a URL until it is ready
  // repeat a request while the server answers 202
  // wait for a long-running export job to produce its result
  void poll(HttpClient client, HttpRequest request, int maxAttempts) throws Exception {
    HttpResponse<String> response = client.send(request, HttpResponse.BodyHandlers.ofString());
    for (int attempt = 1; response.statusCode() == 202; attempt++) {
      if (attempt >= maxAttempts) throw new TimeoutException("Still pending: " + request.uri());
      Thread.sleep(1000);
      response = client.send(request, HttpResponse.BodyHandlers.ofString());
    }
  }

  // list the redirects of a request
  // walk back through previousResponse
  // show each hop that a link went through
  void hops(HttpResponse<String> response) {
    Deque<URI> hops = new ArrayDeque<>();
    for (HttpResponse<String> hop = response; hop != null; hop = hop.previousResponse().orElse(null)) hops.addFirst(hop.uri());
  }

  // check if HTTP/2 was used
  // read the protocol version of an HttpResponse
  // did the server fall back to HTTP/1.1
  void http2(HttpResponse<?> response) {
    boolean http2 = response.version() == HttpClient.Version.HTTP_2;
  }

  // shut down an HttpClient
  // stop a client's threads and wait for open exchanges
  // selector threads pile up for each client that I create
  void shutdown(HttpClient client, Duration timeout) throws Exception {
    client.shutdown();
    if (!client.awaitTermination(timeout)) client.shutdownNow();
  }

  // open a WebSocket with an auth header
  // send a bearer token in the WebSocket handshake
  // the wss endpoint rejects me with 401 during the upgrade
  void wsAuth(HttpClient client, URI uri, String token, WebSocket.Listener listener) {
    WebSocket socket = client.newWebSocketBuilder().header("Authorization", "Bearer " + token).buildAsync(uri, listener).join();
  }

  // parse a Cookie request header
  // split name=value pairs separated by semicolons into a map
  // read "sid=abc; theme=dark" on the server side
  void cookieHeader(String header) {
    Map<String, String> cookies = Arrays.stream(header.split(";\\s*")).map(pair -> pair.split("=", 2)).filter(parts -> parts.length == 2).collect(Collectors.toMap(parts -> parts[0], parts -> parts[1], (first, second) -> first));
  }

  // build a Cookie header from cookies
  // join HttpCookie names and values for a request
  // replay the cookies from my login response
  void joinCookies(List<HttpCookie> cookies) {
    String header = cookies.stream().map(cookie -> cookie.getName() + "=" + cookie.getValue()).collect(Collectors.joining("; "));
  }

  // create a secure cookie
  // make an HttpCookie with the Secure and HttpOnly flags
  // keep a session cookie away from scripts and plain http
  void secureCookie(String name, String value) {
    HttpCookie cookie = new HttpCookie(name, value);
    cookie.setSecure(true);
    cookie.setHttpOnly(true);
  }

  // accept cookies from any domain
  // relax a CookieManager's policy to ACCEPT_ALL
  // single sign-on cookies from another host are being dropped
  void acceptAll(CookieManager manager) {
    manager.setCookiePolicy(CookiePolicy.ACCEPT_ALL);
  }

  // use the HTTPS_PROXY environment variable
  // build a ProxySelector from the proxy URL in the environment
  // curl honors my proxy variable but Java ignores it
  void envProxy() {
    ProxySelector selector = Optional.ofNullable(System.getenv("HTTPS_PROXY")).map(URI::create)
        .map(proxy -> ProxySelector.of(new InetSocketAddress(proxy.getHost(), proxy.getPort() == -1 ? 80 : proxy.getPort()))).orElse(ProxySelector.getDefault());
  }

  // build a Content-Disposition header
  // encode a Unicode download name as filename*
  // browsers mangle my attachment's non-ASCII file name
  void disposition(String fileName) {
    String header = "attachment; filename*=UTF-8''" + URLEncoder.encode(fileName, StandardCharsets.UTF_8).replace("+", "%20").replace("*", "%2A");
  }
}
