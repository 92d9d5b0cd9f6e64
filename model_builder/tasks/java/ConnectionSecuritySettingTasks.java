import java.io.*;
import java.net.*;
import java.net.http.*;
import java.nio.charset.*;
import java.security.*;
import java.security.cert.*;
import java.security.cert.Certificate;
import java.security.spec.*;
import java.time.*;
import java.util.*;
import javax.crypto.*;
import javax.crypto.spec.*;
import javax.net.ssl.*;

class ConnectionSecuritySettingTasks {
  // get the host from a URL object
  // read the server name of a java.net.URL
  // which domain does this URL instance point to
  void urlHost(URL url) {
    String host = url.getHost();
  }

  // get the path from a URL object
  // read the path part of a java.net.URL
  // I want /docs/index.html out of my URL instance
  void urlPath(URL url) {
    String path = url.getPath();
  }

  // get the query from a URL object
  // read the parameters part of a java.net.URL
  // what comes after the question mark in my URL instance
  void urlQuery(URL url) {
    String query = url.getQuery();
  }

  // get the path and query of a URL
  // read everything after the host of a java.net.URL
  // I need /search?q=java for the request line
  void urlFile(URL url) {
    String pathAndQuery = url.getFile();
  }

  // get the anchor from a URL object
  // read the ref of a java.net.URL
  // what follows the # in my URL instance
  void urlRef(URL url) {
    String anchor = url.getRef();
  }

  // get the host and port of a URI together
  // read the authority of a URI
  // extract example.com:8080 from an address
  void authority(URI uri) {
    String authority = uri.getAuthority();
  }

  // get the encoded path of a URI
  // read the raw path of a URI without decoding
  // getPath turns %2F into a slash
  void rawPath(URI uri) {
    String path = uri.getRawPath();
  }

  // get the address from a mailto link
  // read the scheme-specific part of a URI
  // getPath returns null for mailto: and tel: links
  void schemeSpecific(URI uri) {
    String address = uri.getSchemeSpecificPart();
  }

  // check if a URI is opaque
  // test whether a URI lacks a hierarchical path
  // why do I get "URI is not hierarchical"
  void opaque(URI uri) {
    boolean opaque = uri.isOpaque();
  }

  // add a repeated request header
  // append another value to a URLConnection header
  // setRequestProperty overwrites the earlier value
  void addHeader(URLConnection connection, String name, String value) {
    connection.addRequestProperty(name, value);
  }

  // list the request headers of a URLConnection
  // get all request properties before connecting
  // which headers did I set on this HttpURLConnection
  void requestHeaders(URLConnection connection) {
    Map<String, List<String>> headers = connection.getRequestProperties();
  }

  // get the final URL of a URLConnection
  // read the address that a URLConnection ended up at
  // where did HttpURLConnection get redirected to
  void connectionUrl(URLConnection connection) {
    URL url = connection.getURL();
  }

  // check if a URLConnection response is gzipped
  // read the Content-Encoding of a URLConnection
  // the downloaded page looks like binary garbage
  void gzipped(URLConnection connection) {
    boolean gzipped = "gzip".equalsIgnoreCase(connection.getContentEncoding());
  }

  // read a numeric response header
  // get a URLConnection header as a long with a default
  // parse X-RateLimit-Remaining as a number
  void numericHeader(URLConnection connection, String name, long fallback) {
    long value = connection.getHeaderFieldLong(name, fallback);
  }

  // get the server's time from an HTTP response
  // read the Date header of a URLConnection
  // what time does the web server think it is
  void serverTime(URLConnection connection) {
    Instant serverTime = Instant.ofEpochMilli(connection.getDate());
  }

  // get the expiry time of an HTTP response
  // read the Expires header of a URLConnection
  // until when may I cache this download
  void expires(URLConnection connection) {
    long expiresMillis = connection.getExpiration();
  }

  // disable caching of jar URL connections
  // turn off the default URLConnection cache for the jar protocol
  // a jar file stays locked after I read a resource from it
  void noJarCache() {
    URLConnection.setDefaultUseCaches("jar", false);
  }

  // get the HTTP status line
  // read the first header line of an HttpURLConnection
  // I want the raw "HTTP/1.1 200 OK" text
  void statusLine(HttpURLConnection connection) {
    String statusLine = connection.getHeaderField(0);
  }

  // disable redirects for all connections
  // turn off redirect following in HttpURLConnection globally
  // see 301 and 302 responses everywhere in the JVM
  void noRedirects() {
    HttpURLConnection.setFollowRedirects(false);
  }

  // set credentials for one HttpURLConnection
  // give a single HttpURLConnection its own Authenticator
  // log in to a server without Authenticator.setDefault
  void authenticator(HttpURLConnection connection, Authenticator authenticator) {
    connection.setAuthenticator(authenticator);
  }

  // set the URL on a request builder
  // point an HttpRequest.Builder at an address
  // "uri is null" when building my request
  void builderUri(HttpRequest.Builder builder, String url) {
    builder.uri(URI.create(url));
  }

  // reuse a request builder as a template
  // copy an HttpRequest.Builder for another URI
  // share common headers between many requests
  void builderCopy(HttpRequest.Builder template, URI uri) {
    HttpRequest request = template.copy().uri(uri).build();
  }

  // send Expect: 100-continue
  // make an HttpRequest.Builder wait for approval before the body
  // let the server refuse a big upload before it starts
  void expectContinue(HttpRequest.Builder builder) {
    builder.expectContinue(true);
  }

  // use HTTP/1.1 for one request
  // set the protocol version on an HttpRequest.Builder
  // a single endpoint chokes on the HTTP/2 upgrade header
  void requestVersion(HttpRequest.Builder builder) {
    builder.version(HttpClient.Version.HTTP_1_1);
  }

  // get the method of an HttpRequest
  // read the HTTP verb of a built request
  // is this HttpRequest a GET or a POST
  void method(HttpRequest request) {
    String method = request.method();
  }

  // get a header of an HttpRequest
  // read a value from the headers of a built request
  // check in a test that my HttpRequest has the right Content-Type
  void requestHeader(HttpRequest request, String name) {
    Optional<String> value = request.headers().firstValue(name);
  }

  // get the request of an HttpResponse
  // find the HttpRequest that produced a response
  // which of my async calls does this reply belong to
  <T> void responseRequest(HttpResponse<T> response) {
    HttpRequest request = response.request();
  }

  // get an HTTP response body as bytes
  // send an HttpRequest with the byte array body handler
  // ofString corrupts the image that I fetch with HttpClient
  void responseBytes(HttpClient client, HttpRequest request) throws Exception {
    byte[] body = client.send(request, HttpResponse.BodyHandlers.ofByteArray()).body();
  }

  // create HttpHeaders from a map
  // build a java.net.http.HttpHeaders object by hand
  // I need headers for a mocked HttpResponse
  void headersOf(Map<String, List<String>> values) {
    HttpHeaders headers = HttpHeaders.of(values, (name, value) -> true);
  }

  // close an HttpClient
  // release an HttpClient after its requests complete
  // selector threads pile up when I create many clients
  void closeClient(HttpClient client) {
    client.close();
  }

  // get the cookie handler of an HttpClient
  // read the CookieHandler that a client was built with
  // reach the session cookies when I only have the HttpClient
  void cookieHandler(HttpClient client) {
    Optional<CookieHandler> handler = client.cookieHandler();
  }

  // set a WebSocket connect timeout
  // limit the handshake time on a WebSocket.Builder
  // opening my websocket hangs forever
  void webSocketTimeout(WebSocket.Builder builder, Duration timeout) {
    builder.connectTimeout(timeout);
  }

  // request a WebSocket subprotocol
  // set Sec-WebSocket-Protocol on a WebSocket.Builder
  // the server expects "graphql-ws" in the handshake
  void subprotocol(WebSocket.Builder builder, String protocol) {
    builder.subprotocols(protocol);
  }

  // check if a WebSocket is still open
  // test both directions of a WebSocket for closure
  // do I need to reconnect before sending
  void webSocketOpen(WebSocket webSocket) {
    boolean open = !webSocket.isInputClosed() && !webSocket.isOutputClosed();
  }

  // drop a WebSocket immediately
  // abort a WebSocket without the closing handshake
  // the server never answers my close frame
  void abort(WebSocket webSocket) {
    webSocket.abort();
  }

  // list every cookie in a cookie store
  // get all unexpired cookies of a CookieStore
  // see the cookies of all sites at once
  void allCookies(CookieStore store) {
    List<HttpCookie> cookies = store.getCookies();
  }

  // delete one cookie
  // remove an HttpCookie from a CookieStore
  // forget the session id but keep the other cookies
  void removeCookie(CookieStore store, URI uri, HttpCookie cookie) {
    store.remove(uri, cookie);
  }

  // store cookies from response headers
  // feed Set-Cookie headers to a CookieManager
  // keep a session when I handle HTTP responses myself
  void putCookies(CookieManager manager, URI uri, Map<String, List<String>> headers) throws Exception {
    manager.put(uri, headers);
  }

  // set the lifetime of a cookie
  // give an HttpCookie a max age
  // make a cookie expire after one hour
  void cookieAge(HttpCookie cookie, Duration lifetime) {
    cookie.setMaxAge(lifetime.toSeconds());
  }

  // set the domain of a cookie
  // choose which host an HttpCookie belongs to
  // share a cookie with the subdomains of example.com
  void cookieDomain(HttpCookie cookie, String domain) {
    cookie.setDomain(domain);
  }

  // send a cookie without quotes
  // use the Netscape format for an HttpCookie
  // the server rejects $Version=1 in my Cookie header
  void cookieVersion(HttpCookie cookie) {
    cookie.setVersion(0);
  }

  // check the security flags of a cookie
  // test whether an HttpCookie is Secure and HttpOnly
  // is the session cookie hidden from scripts and plain HTTP
  void cookieFlags(HttpCookie cookie) {
    boolean hardened = cookie.getSecure() && cookie.isHttpOnly();
  }

  // close a socket
  // disconnect a TCP Socket
  // hang up on the other side and unblock my reader thread
  void closeSocket(Socket socket) throws Exception {
    socket.close();
  }

  // get the local port of a socket
  // read the source port of a client Socket
  // which ephemeral port did my connection get
  void localPort(Socket socket) {
    int port = socket.getLocalPort();
  }

  // get the local IP of a connection
  // read the InetAddress of my end of a Socket
  // on which of this machine's addresses did the client reach me
  void localAddress(Socket socket) {
    InetAddress address = socket.getLocalAddress();
  }

  // bind a client socket to a port
  // choose the source port of a Socket before connecting
  // the firewall only allows connections from a fixed local port
  void bindSocket(Socket socket, int port) throws Exception {
    socket.bind(new InetSocketAddress(port));
  }

  // get the read timeout of a socket
  // read the SO_TIMEOUT of a Socket
  // how long will a read block before failing
  void soTimeout(Socket socket) throws Exception {
    int millis = socket.getSoTimeout();
  }

  // get the buffer sizes of a socket
  // read the send and receive buffer of a Socket
  // did the OS accept the TCP buffer size I asked for
  void bufferSizes(Socket socket) throws Exception {
    int sendSize = socket.getSendBufferSize();
    int receiveSize = socket.getReceiveBufferSize();
  }

  // stop reading from a socket
  // shut down the input side of a Socket
  // end a blocked read but keep sending
  void shutdownInput(Socket socket) throws Exception {
    socket.shutdownInput();
  }

  // stop a TCP server
  // close a ServerSocket
  // how do I interrupt a thread that is stuck in accept
  void closeServer(ServerSocket server) throws Exception {
    server.close();
  }

  // bind an unbound server socket
  // attach a ServerSocket to an address after creating it
  // start listening only once the options are set
  void bindServer(ServerSocket server, SocketAddress address) throws Exception {
    server.bind(address);
  }

  // get the address a server is bound to
  // read the local endpoint of a ServerSocket
  // log "listening on" with the IP and port
  void serverAddress(ServerSocket server) {
    SocketAddress address = server.getLocalSocketAddress();
  }

  // close a UDP socket
  // shut a DatagramSocket and free its port
  // stop a thread that is blocked in receive
  void closeUdp(DatagramSocket socket) {
    socket.close();
  }

  // get the port of a UDP socket
  // read the local port of a DatagramSocket
  // which port was picked for my datagrams
  void udpPort(DatagramSocket socket) {
    int port = socket.getLocalPort();
  }

  // enlarge the UDP receive buffer
  // set the receive buffer size of a DatagramSocket
  // packets get dropped during bursts
  void udpBuffer(DatagramSocket socket, int bytes) throws Exception {
    socket.setReceiveBufferSize(bytes);
  }

  // share a UDP port between programs
  // bind an unbound DatagramSocket with address reuse
  // "Address already in use" when a second UDP listener starts
  void udpReuse(DatagramSocket socket, int port) throws Exception {
    socket.setReuseAddress(true);
    socket.bind(new InetSocketAddress(port));
  }

  // reuse a DatagramPacket for receiving
  // reset a packet's length to its whole buffer
  // clear the size left in a DatagramPacket by the last message
  void resetPacket(DatagramPacket packet) {
    packet.setLength(packet.getData().length - packet.getOffset());
  }

  // change the payload of a UDP packet
  // set new data on a DatagramPacket
  // send different bytes with the same packet object
  void packetData(DatagramPacket packet, byte[] data) {
    packet.setData(data);
  }

  // set the destination of a UDP packet
  // give a DatagramPacket an address and port
  // send the same datagram to another recipient
  void packetTarget(DatagramPacket packet, InetAddress address, int port) {
    packet.setAddress(address);
    packet.setPort(port);
  }

  // choose the interface for multicast
  // set the NetworkInterface of a MulticastSocket
  // my multicast packets leave through the wrong adapter
  void multicastInterface(MulticastSocket socket, NetworkInterface networkInterface) throws Exception {
    socket.setNetworkInterface(networkInterface);
  }

  // get the IP from a socket address
  // convert an InetSocketAddress to an IP string
  // drop the slash and port from /192.168.1.5:4321
  void socketIp(InetSocketAddress address) {
    String ip = address.getAddress().getHostAddress();
  }

  // get the host name from a socket address
  // resolve an InetSocketAddress to a name
  // what is the remote machine of this endpoint called
  void socketHost(InetSocketAddress address) {
    String host = address.getHostName();
  }

  // check if an address is the wildcard
  // test an InetAddress for 0.0.0.0 or ::
  // is my server listening on all interfaces
  void wildcard(InetAddress address) {
    boolean wildcard = address.isAnyLocalAddress();
  }

  // parse an IPv4 literal without DNS
  // convert dotted text to an Inet4Address
  // accept "10.0.0.1" but throw for host names and IPv6
  void ipv4Literal(String text) {
    Inet4Address address = Inet4Address.ofLiteral(text);
  }

  // get the name of a network interface
  // read the short and display names of a NetworkInterface
  // is this adapter eth0 or the Wi-Fi card
  void interfaceName(NetworkInterface networkInterface) {
    String name = networkInterface.getName();
    String displayName = networkInterface.getDisplayName();
  }

  // check if an interface supports multicast
  // test a NetworkInterface for multicast capability
  // can I use this adapter for service discovery
  void supportsMulticast(NetworkInterface networkInterface) throws Exception {
    boolean supported = networkInterface.supportsMulticast();
  }

  // install a default proxy selector
  // route HTTP connections through a proxy with ProxySelector
  // set a JVM-wide proxy without system properties
  void defaultSelector(String host, int port) {
    ProxySelector.setDefault(ProxySelector.of(new InetSocketAddress(host, port)));
  }

  // get the host and port of a Proxy
  // read the address of a java.net.Proxy unless it is direct
  // which server did the ProxySelector choose
  void proxyAddress(Proxy proxy) {
    InetSocketAddress address = proxy.type() == Proxy.Type.DIRECT ? null : (InetSocketAddress) proxy.address();
  }

  // close a URLClassLoader
  // release the jars opened by a class loader
  // I cannot delete a plugin jar after loading it
  void closeLoader(URLClassLoader loader) throws Exception {
    loader.close();
  }

  // find a resource only in a plugin's jars
  // search a URLClassLoader without asking its parent
  // getResource returns my own file instead of the plugin's
  void findResource(URLClassLoader loader, String name) {
    URL resource = loader.findResource(name);
  }

  // reset a MessageDigest
  // discard the data fed to a digest so far
  // reuse one hasher after an aborted calculation
  void resetDigest(MessageDigest digest) {
    digest.reset();
  }

  // get the length of a hash
  // read the output size of a MessageDigest in bytes
  // how many bytes does SHA-256 produce
  void digestLength(MessageDigest digest) {
    int length = digest.getDigestLength();
  }

  // get the hash from a DigestInputStream
  // finish the digest of everything read from a stream
  // obtain the checksum after the upload has been consumed
  void streamDigest(DigestInputStream in) {
    byte[] hash = in.getMessageDigest().digest();
  }

  // get the hash from a DigestOutputStream
  // finish the digest of everything written to a stream
  // obtain the checksum of the file that I just wrote
  void outputDigest(DigestOutputStream out) {
    byte[] hash = out.getMessageDigest().digest();
  }

  // get the encoding format of a key
  // ask a Key which format getEncoded uses
  // are these key bytes X.509, PKCS#8 or RAW
  void keyFormat(Key key) {
    String format = key.getFormat();
  }

  // convert a public key to an RSA key spec
  // get an RSAPublicKeySpec from a KeyFactory
  // pull the numbers out of a PublicKey without casting
  void keySpec(PublicKey key) throws Exception {
    RSAPublicKeySpec spec = KeyFactory.getInstance("RSA").getKeySpec(key, RSAPublicKeySpec.class);
  }

  // count the entries in a keystore
  // get the size of a KeyStore
  // is my truststore empty
  void keystoreSize(KeyStore keyStore) throws Exception {
    int count = keyStore.size();
  }

  // get the type of a keystore
  // read the type name of a KeyStore object
  // is this store JKS or PKCS12
  void keystoreType(KeyStore keyStore) {
    String type = keyStore.getType();
  }

  // check if an alias is a trusted certificate
  // test whether a KeyStore entry is a certificate entry
  // is this a trustedCertEntry rather than a private key
  void certificateEntry(KeyStore keyStore, String alias) throws Exception {
    boolean trusted = keyStore.isCertificateEntry(alias);
  }

  // get the date of a keystore entry
  // read the creation date of a KeyStore alias
  // when was this key added to the store
  void entryDate(KeyStore keyStore, String alias) throws Exception {
    Date created = keyStore.getCreationDate(alias);
  }

  // generate seed bytes
  // get entropy from SecureRandom to seed another generator
  // I need 32 truly unpredictable bytes as a seed
  void seed(SecureRandom random, int length) {
    byte[] seed = random.generateSeed(length);
  }

  // find which algorithm a SecureRandom uses
  // get the name of the SecureRandom implementation
  // am I getting NativePRNG or DRBG
  void randomAlgorithm(SecureRandom random) {
    String algorithm = random.getAlgorithm();
  }

  // make a security provider the preferred one
  // insert a Provider at the first position of Security
  // Bouncy Castle should be tried before the JDK's providers
  void firstProvider(Provider provider) {
    Security.insertProviderAt(provider, 1);
  }

  // check if a security provider is installed
  // look up a Provider by name in Security
  // has "BC" been registered yet
  void hasProvider(String name) {
    boolean installed = Security.getProvider(name) != null;
  }

  // remove a security provider
  // unregister a Provider from Security by name
  // take out an old Bouncy Castle before adding a newer one
  void removeProvider(String name) {
    Security.removeProvider(name);
  }

  // get the signature bytes of a certificate
  // read the issuer's raw signature from an X509Certificate
  // extract the signatureValue field of a cert
  void certificateSignature(X509Certificate certificate) {
    byte[] signature = certificate.getSignature();
  }

  // get the version of a certificate
  // read the X.509 version number of an X509Certificate
  // is this a v1 or a v3 cert
  void certificateVersion(X509Certificate certificate) {
    int version = certificate.getVersion();
  }

  // encrypt data in chunks
  // pass the next block of input to a Cipher
  // my data is too big for a single doFinal
  void cipherUpdate(Cipher cipher, byte[] buffer, int length) {
    byte[] output = cipher.update(buffer, 0, length);
  }

  // get the block size of a cipher
  // read how many bytes a Cipher handles per block
  // how long must the IV be for CBC
  void blockSize(Cipher cipher) {
    int blockSize = cipher.getBlockSize();
  }

  // save the parameters of a cipher
  // encode the AlgorithmParameters that a Cipher generated
  // store the IV and salt needed for decrypting later
  void cipherParameters(Cipher cipher) throws Exception {
    byte[] encoded = cipher.getParameters().getEncoded();
  }

  // find which provider implements a cipher
  // get the Provider name of a Cipher
  // is SunJCE or Bouncy Castle doing my encryption
  void cipherProvider(Cipher cipher) {
    String provider = cipher.getProvider().getName();
  }

  // finish an encrypted stream
  // close a CipherOutputStream to write the last block
  // the end of my encrypted file is missing although I flushed
  void closeCipherStream(CipherOutputStream out) throws Exception {
    out.close();
  }

  // get the length of an HMAC
  // read the tag size of a Mac in bytes
  // how many trailing bytes of the message are the MAC
  void macLength(Mac mac) {
    int length = mac.getMacLength();
  }

  // clear the password in a PBEKeySpec
  // erase the copy of a password after deriving a key
  // PBEKeySpec keeps the passphrase in memory
  void clearPassword(PBEKeySpec spec) {
    spec.clearPassword();
  }

  // get the bytes of an IvParameterSpec
  // read the initialization vector out of its spec
  // I have an IvParameterSpec and need to store the IV
  void ivBytes(IvParameterSpec spec) {
    byte[] iv = spec.getIV();
  }

  // set the default HTTPS socket factory
  // make every HttpsURLConnection use an SSLContext
  // apply my truststore to all URL connections
  void defaultFactory(SSLContext context) {
    HttpsURLConnection.setDefaultSSLSocketFactory(context.getSocketFactory());
  }

  // get the cipher suite of an HTTPS connection
  // read the negotiated cipher from an HttpsURLConnection
  // which encryption protects this URL download
  void httpsCipher(HttpsURLConnection connection) {
    String cipherSuite = connection.getCipherSuite();
  }

  // listen for TLS with a custom SSLContext
  // create an SSLServerSocket from an SSLContext
  // serve encrypted connections with my own keystore
  void tlsServer(SSLContext context, int port) throws Exception {
    SSLServerSocket server = (SSLServerSocket) context.getServerSocketFactory().createServerSocket(port);
  }

  // set the TLS session cache timeout
  // limit how long an SSLContext resumes client sessions
  // force a full handshake after some seconds
  void sessionTimeout(SSLContext context, int seconds) {
    context.getClientSessionContext().setSessionTimeout(seconds);
  }

  // get the peer's certificates from a TLS session
  // read the certificate chain of an SSLSession
  // which cert did the other side present
  void peerCertificates(SSLSession session) throws Exception {
    Certificate[] chain = session.getPeerCertificates();
  }

  // check if a client certificate was sent
  // read the local certificates of an SSLSession
  // did my side really present its cert during mutual TLS
  void localCertificates(SSLSession session) {
    boolean sent = session.getLocalCertificates() != null;
  }

  // prevent a TLS session from being resumed
  // invalidate an SSLSession
  // the next connection must authenticate from scratch
  void invalidate(SSLSession session) {
    session.invalidate();
  }

  // get the enabled protocols of a TLS socket
  // list which TLS versions an SSLSocket will offer
  // is TLSv1.2 switched on for this connection
  void enabledProtocols(SSLSocket socket) {
    String[] protocols = socket.getEnabledProtocols();
  }

  // list all cipher suites a TLS socket supports
  // get the supported ciphers of an SSLSocket
  // debug "no cipher suites in common"
  void supportedSuites(SSLSocket socket) {
    String[] suites = socket.getSupportedCipherSuites();
  }

  // run code after the TLS handshake
  // add a HandshakeCompletedListener to an SSLSocket
  // get notified once the secure connection is established
  void afterHandshake(SSLSocket socket, Runnable action) {
    socket.addHandshakeCompletedListener(event -> action.run());
  }

  // act as the server in a TLS handshake
  // turn off client mode on an SSLSocket
  // implement the server side of STARTTLS on a wrapped socket
  void serverMode(SSLSocket socket) {
    socket.setUseClientMode(false);
  }

  // require mutual TLS in SSLParameters
  // make client authentication mandatory through SSLParameters
  // my HttpsServer should refuse callers without a certificate
  void needClientAuth(SSLParameters parameters) {
    parameters.setNeedClientAuth(true);
  }

  // make client certificates optional
  // request but do not require client authentication in SSLParameters
  // accept TLS callers with or without a cert
  void wantClientAuth(SSLParameters parameters) {
    parameters.setWantClientAuth(true);
  }

  // prefer the server's cipher order
  // set ordered cipher suites in SSLParameters
  // clients should not get to pick a weaker cipher first
  void cipherOrder(SSLParameters parameters, String[] suites) {
    parameters.setCipherSuites(suites);
    parameters.setUseCipherSuitesOrder(true);
  }

  // encrypt a buffer with an SSLEngine
  // wrap application data into TLS records
  // prepare bytes for sending over a non-blocking TLS channel
  void wrap(SSLEngine engine, java.nio.ByteBuffer plain, java.nio.ByteBuffer encrypted) throws Exception {
    SSLEngineResult result = engine.wrap(plain, encrypted);
  }

  // decrypt a buffer with an SSLEngine
  // unwrap TLS records into application data
  // decode the bytes read from a non-blocking TLS channel
  void unwrap(SSLEngine engine, java.nio.ByteBuffer encrypted, java.nio.ByteBuffer plain) throws Exception {
    SSLEngineResult result = engine.unwrap(encrypted, plain);
  }

  // run the delegated tasks of an SSLEngine
  // handle NEED_TASK during a TLS handshake
  // my SSLEngine handshake stalls
  void delegatedTasks(SSLEngine engine) {
    for (Runnable task = engine.getDelegatedTask(); task != null; task = engine.getDelegatedTask()) {
      task.run();
    }
  }
}
