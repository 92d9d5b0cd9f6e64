import java.io.*;
import java.math.*;
import java.net.*;
import java.nio.*;
import java.nio.channels.*;
import java.nio.charset.*;
import java.nio.file.*;
import java.rmi.*;
import java.rmi.registry.*;
import java.rmi.server.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;
import java.util.stream.*;
import javax.naming.*;
import javax.naming.directory.*;
import javax.naming.ldap.*;
import com.sun.net.httpserver.*;

class SocketNamingTasks {
  // convert a string to an InetAddress
  // get an address object for a host name or IP text
  // DatagramPacket will not accept "192.168.1.10" as a String
  void byName(String host) throws Exception {
    InetAddress address = InetAddress.getByName(host);
  }

  // convert an InetAddress to a string
  // get the textual IP of an address object
  // toString puts a slash in front of my IP
  void hostAddress(InetAddress address) {
    String ip = address.getHostAddress();
  }

  // get the loopback address
  // obtain the InetAddress of localhost without DNS
  // refer to 127.0.0.1 without hard-coding it
  void loopback() {
    InetAddress loopback = InetAddress.getLoopbackAddress();
  }

  // check if an address is localhost
  // test an InetAddress for loopback
  // is the client connecting from 127.0.0.1 or ::1
  void isLoopback(InetAddress address) {
    boolean local = address.isLoopbackAddress();
  }

  // validate an IP address
  // check that text is an IPv4 or IPv6 literal without a DNS lookup
  // is 999.1.1.1 a legal address
  void validIp(String text) {
    boolean valid = true;
    try {
      InetAddress.ofLiteral(text);
    } catch (IllegalArgumentException e) {
      valid = false;
    }
  }

  // check if an IP string is IPv6
  // tell IPv4 from IPv6 with InetAddress
  // which address family is 2001:db8::1
  void ipv6(String ip) throws Exception {
    boolean ipv6 = InetAddress.getByName(ip) instanceof Inet6Address;
  }

  // convert an IP address to a long
  // get the numeric value of an IPv4 address
  // store 10.0.0.1 as an integer for range queries
  void ipLong(Inet4Address address) {
    long value = Integer.toUnsignedLong(ByteBuffer.wrap(address.getAddress()).getInt());
  }

  // convert a number to an IP address
  // format a 32-bit value in dotted notation
  // turn 3232235777 into 192.168.1.1
  void longIp(long value) throws Exception {
    String ip = InetAddress.getByAddress(ByteBuffer.allocate(4).putInt((int) value).array()).getHostAddress();
  }

  // check if an IP is in a subnet
  // match an InetAddress against a CIDR block
  // does 10.1.2.3 belong to 10.0.0.0/8
  void cidr(InetAddress address, String cidr) throws Exception {
    String[] parts = cidr.split("/");
    byte[] network = InetAddress.getByName(parts[0]).getAddress();
    byte[] candidate = address.getAddress();
    int hostBits = network.length * 8 - Integer.parseInt(parts[1]);
    boolean inside = network.length == candidate.length && new BigInteger(1, network).shiftRight(hostBits).equals(new BigInteger(1, candidate).shiftRight(hostBits));
  }

  // check if an IP is within a range
  // compare an address with a lower and upper bound
  // is it between 192.168.0.10 and 192.168.0.50
  void ipRange(Inet4Address address, Inet4Address low, Inet4Address high) {
    boolean inside = Arrays.compareUnsigned(address.getAddress(), low.getAddress()) >= 0 && Arrays.compareUnsigned(address.getAddress(), high.getAddress()) <= 0;
  }

  // sort IP addresses
  // order InetAddress objects numerically
  // 10.0.0.10 ends up before 10.0.0.2 in my list
  void sortIps(List<InetAddress> addresses) {
    addresses.sort(Comparator.comparing(InetAddress::getAddress, Arrays::compareUnsigned));
  }

  // convert a prefix length to a subnet mask
  // get the dotted netmask for a CIDR suffix
  // /24 should become 255.255.255.0
  void netmask(int prefixLength) throws Exception {
    int bits = (int) (0xFFFFFFFFL << (32 - prefixLength));
    String mask = InetAddress.getByAddress(ByteBuffer.allocate(4).putInt(bits).array()).getHostAddress();
  }

  // check if a host name resolves
  // test whether DNS knows a domain
  // find out in advance if I would get UnknownHostException
  void resolves(String host) {
    boolean resolves = !new InetSocketAddress(host, 0).isUnresolved();
  }

  // get the fully qualified domain name of this machine
  // read the canonical name of the local host
  // I get myserver but need myserver.corp.example.com
  void fqdn() throws Exception {
    String fqdn = InetAddress.getLocalHost().getCanonicalHostName();
  }

  // set the DNS cache time
  // limit how long the JVM remembers resolved names
  // my app keeps using the old IP after a failover
  void dnsTtl(int seconds) {
    java.security.Security.setProperty("networkaddress.cache.ttl", Integer.toString(seconds));
  }

  // parse a host and port string
  // split host:port into an InetSocketAddress
  // handle both example.com:8080 and [::1]:8080 from config
  void hostPort(String hostAndPort) {
    URI uri = URI.create("tcp://" + hostAndPort);
    InetSocketAddress address = InetSocketAddress.createUnresolved(uri.getHost(), uri.getPort());
  }

  // create a socket address
  // combine a host and port in an InetSocketAddress
  // what do I pass to connect or bind
  void socketAddress(String host, int port) {
    InetSocketAddress address = new InetSocketAddress(host, port);
  }

  // find the local IP used to reach a host
  // let the routing table pick the outgoing address
  // getLocalHost returns 127.0.1.1 instead of my LAN address
  void outgoing(InetAddress destination) throws Exception {
    try (DatagramSocket socket = new DatagramSocket()) {
      socket.connect(destination, 9);
      InetAddress local = socket.getLocalAddress();
    }
  }

  // get a network interface by name
  // list the IP addresses of one adapter
  // which addresses does eth0 or wlan0 have
  void adapter(String name) throws Exception {
    NetworkInterface adapter = NetworkInterface.getByName(name);
    List<InetAddress> addresses = adapter == null ? List.of() : Collections.list(adapter.getInetAddresses());
  }

  // check if an IP belongs to this machine
  // see whether any local NetworkInterface has an address
  // am I the host named in the cluster config
  void mine(InetAddress address) throws Exception {
    boolean own = NetworkInterface.getByInetAddress(address) != null;
  }

  // check if a network interface is up
  // test that an adapter is active and not loopback
  // is this network card actually in use
  void up(NetworkInterface adapter) throws Exception {
    boolean active = adapter.isUp() && !adapter.isLoopback();
  }

  // get the broadcast address of an interface
  // read the subnet broadcast IPs of a NetworkInterface
  // where do I send LAN discovery packets
  void broadcastAddress(NetworkInterface adapter) {
    List<InetAddress> broadcasts = adapter.getInterfaceAddresses().stream().map(InterfaceAddress::getBroadcast).filter(Objects::nonNull).collect(Collectors.toList());
  }

  // get the MTU of a network interface
  // read an adapter's maximum packet size
  // how large can a datagram be before it fragments
  void mtu(NetworkInterface adapter) throws Exception {
    int mtu = adapter.getMTU();
  }

  // connect to a TCP server
  // open a client Socket to a host and port
  // establish a plain network connection to another program
  void connect(String host, int port) throws Exception {
    Socket socket = new Socket(host, port);
  }

  // connect a socket with a timeout
  // limit how long a TCP connection attempt may take
  // new Socket hangs for ages when the server is down
  void connectTimeout(Socket socket, String host, int port, int timeoutMillis) throws Exception {
    socket.connect(new InetSocketAddress(host, port), timeoutMillis);
  }

  // get a reader and writer for a socket
  // wrap both Socket streams for line-based text
  // set up println and readLine for a chat client
  void streams(Socket socket) throws Exception {
    BufferedReader reader = new BufferedReader(new InputStreamReader(socket.getInputStream(), StandardCharsets.UTF_8));
    PrintWriter writer = new PrintWriter(socket.getOutputStream(), true, StandardCharsets.UTF_8);
  }

  // send bytes over a socket
  // write a byte array to a TCP connection
  // transmit a binary command to a device
  void sendBytes(Socket socket, byte[] data) throws Exception {
    socket.getOutputStream().write(data);
  }

  // receive bytes from a socket
  // read the next chunk of a TCP connection into a buffer
  // get whatever binary data the peer has sent, or -1 if it hung up
  void receiveBytes(Socket socket, byte[] buffer) throws Exception {
    int count = socket.getInputStream().read(buffer);
  }

  // send a request and read the whole reply over TCP
  // write, half-close and read a Socket to the end
  // do a one-shot exchange like netcat
  void exchange(String host, int port, byte[] request) throws Exception {
    try (Socket socket = new Socket(host, port)) {
      socket.getOutputStream().write(request);
      socket.shutdownOutput();
      byte[] reply = socket.getInputStream().readAllBytes();
    }
  }

  // receive a file over a socket
  // save everything a TCP peer sends to disk
  // write the server side of a simple file transfer
  void receiveFile(Socket socket, Path target) throws Exception {
    Files.copy(socket.getInputStream(), target);
  }

  // send an object over a socket
  // serialize a message onto a TCP connection
  // pass a Java object from client to server
  void sendObject(Socket socket, Serializable message) throws Exception {
    ObjectOutputStream out = new ObjectOutputStream(socket.getOutputStream());
    out.writeObject(message);
    out.flush();
  }

  // half-close a socket
  // signal end of output while still reading
  // the server waits forever for the end of my data
  void halfClose(Socket socket) throws Exception {
    socket.shutdownOutput();
  }

  // check if a socket is open
  // test that a Socket was connected and not closed locally
  // isConnected stays true even after close
  void isOpen(Socket socket) {
    boolean open = socket.isConnected() && !socket.isClosed();
  }

  // enable TCP keep-alive
  // turn on SO_KEEPALIVE for a Socket
  // notice dead peers on a long idle connection
  void keepAlive(Socket socket) throws Exception {
    socket.setKeepAlive(true);
  }

  // set socket buffer sizes
  // tune SO_SNDBUF and SO_RCVBUF
  // improve TCP throughput on a high-latency link
  void buffers(Socket socket, int bytes) throws Exception {
    socket.setSendBufferSize(bytes);
    socket.setReceiveBufferSize(bytes);
  }

  // set the linger time of a socket
  // configure SO_LINGER in seconds
  // make close wait until pending data is delivered
  void linger(Socket socket, int seconds) throws Exception {
    socket.setSoLinger(true, seconds);
  }

  // get the remote address and port of a socket
  // read the peer endpoint of a TCP connection
  // log who is on the other end, including the port
  void peer(Socket socket) {
    SocketAddress peer = socket.getRemoteSocketAddress();
  }

  // connect from a specific local address
  // choose the source interface of a client Socket
  // my machine has two network cards and traffic leaves by the wrong one
  void source(String host, int port, InetAddress localAddress) throws Exception {
    Socket socket = new Socket(host, port, localAddress, 0);
  }

  // connect through a SOCKS proxy
  // tunnel a Socket via a SOCKS5 server
  // route a TCP connection over my ssh -D tunnel
  void socks(InetSocketAddress proxyAddress, String host, int port) throws Exception {
    Socket socket = new Socket(new Proxy(Proxy.Type.SOCKS, proxyAddress));
    socket.connect(InetSocketAddress.createUnresolved(host, port));
  }

  // listen on a TCP port
  // create a ServerSocket
  // let other programs connect to mine on port 5000
  void listen(int port) throws Exception {
    ServerSocket server = new ServerSocket(port);
  }

  // listen on localhost only
  // bind a ServerSocket to the loopback address
  // other machines must not be able to reach my port
  void listenLocal(int port) throws Exception {
    ServerSocket server = new ServerSocket(port, 0, InetAddress.getLoopbackAddress());
  }

  // get the port a server is listening on
  // read the local port of a ServerSocket
  // I bound to port 0, which number did I get
  void localPort(ServerSocket server) {
    int port = server.getLocalPort();
  }

  // check if a local port is already in use
  // try binding a port to see whether it is available
  // avoid BindException: Address already in use
  void inUse(int port) throws Exception {
    boolean inUse;
    try (ServerSocket probe = new ServerSocket(port)) {
      inUse = false;
    } catch (BindException e) {
      inUse = true;
    }
  }

  // handle multiple clients
  // accept connections in a loop and hand each to a thread pool
  // my server only talks to one user at a time
  void multi(ServerSocket server, ExecutorService executor, Consumer<Socket> handler) throws Exception {
    while (!server.isClosed()) {
      Socket client = server.accept();
      executor.submit(() -> handler.accept(client));
    }
  }

  // write an echo server
  // send back whatever each TCP client transmits
  // need a trivial service for testing my socket client
  void echo(ServerSocket server) throws Exception {
    while (!server.isClosed()) {
      try (Socket client = server.accept()) {
        client.getInputStream().transferTo(client.getOutputStream());
      }
    }
  }

  // accept a connection with a timeout
  // stop ServerSocket.accept from blocking forever
  // give up if no client shows up within 30 seconds
  void acceptTimeout(ServerSocket server, int timeoutMillis) throws Exception {
    server.setSoTimeout(timeoutMillis);
    Socket client = server.accept();
  }

  // broadcast a message to all connected clients
  // write one line to every Socket in a collection
  // relay a chat message to everyone in the room
  void toAll(Collection<Socket> clients, String message) throws Exception {
    byte[] line = (message + "\n").getBytes(StandardCharsets.UTF_8);
    for (Socket client : clients) client.getOutputStream().write(line);
  }

  // wait for a server to start
  // retry a TCP connection until the port accepts
  // my test gets Connection refused while the database boots
  void awaitPort(String host, int port, int maxAttempts) throws Exception {
    for (int attempt = 1; ; attempt++) {
      try (Socket socket = new Socket(host, port)) {
        break;
      } catch (java.net.ConnectException e) {
        if (attempt >= maxAttempts) throw e;
        Thread.sleep(500);
      }
    }
  }

  // listen on a UDP port
  // create a bound DatagramSocket
  // open a port for incoming datagrams
  void udpListen(int port) throws Exception {
    DatagramSocket socket = new DatagramSocket(port);
  }

  // convert a DatagramPacket to a string
  // decode only the received bytes of a UDP packet
  // my UDP message has trailing garbage or NUL characters
  void packetText(DatagramPacket packet) {
    String message = new String(packet.getData(), packet.getOffset(), packet.getLength(), StandardCharsets.UTF_8);
  }

  // get the payload of a UDP packet
  // copy the used part of a DatagramPacket's buffer
  // getData returns all 1024 bytes rather than what arrived
  void payload(DatagramPacket packet) {
    byte[] payload = Arrays.copyOfRange(packet.getData(), packet.getOffset(), packet.getOffset() + packet.getLength());
  }

  // reply to a UDP packet
  // send a datagram back to its sender
  // how does a UDP server answer the client that wrote to it
  void reply(DatagramSocket socket, DatagramPacket request, byte[] data) throws Exception {
    socket.send(new DatagramPacket(data, data.length, request.getSocketAddress()));
  }

  // send a UDP broadcast
  // transmit a datagram to every host on the subnet
  // announce my service on the local network
  void broadcast(byte[] data, InetAddress broadcastAddress, int port) throws Exception {
    try (DatagramSocket socket = new DatagramSocket()) {
      socket.setBroadcast(true);
      socket.send(new DatagramPacket(data, data.length, broadcastAddress, port));
    }
  }

  // receive UDP with a timeout
  // limit how long DatagramSocket.receive blocks
  // a lost packet makes my client wait forever
  void udpTimeout(DatagramSocket socket, DatagramPacket packet, int timeoutMillis) throws Exception {
    socket.setSoTimeout(timeoutMillis);
    socket.receive(packet);
  }

  // send a multicast message
  // publish a datagram to a group with a time to live
  // reach all listeners on 239.1.1.1 with one packet
  void multicast(byte[] data, InetSocketAddress group, int ttl) throws Exception {
    try (MulticastSocket socket = new MulticastSocket()) {
      socket.setTimeToLive(ttl);
      socket.send(new DatagramPacket(data, data.length, group));
    }
  }

  // leave a multicast group
  // unsubscribe a MulticastSocket on an interface
  // stop receiving the group's datagrams
  void leave(MulticastSocket socket, InetSocketAddress group, NetworkInterface adapter) throws Exception {
    socket.leaveGroup(group, adapter);
  }

  // send a Wake-on-LAN packet
  // broadcast the magic packet for a MAC address
  // power on a sleeping PC over the network
  void wake(String mac, InetAddress broadcastAddress) throws Exception {
    byte[] magic = HexFormat.of().parseHex("ff".repeat(6) + mac.replaceAll("[:-]", "").repeat(16));
    try (DatagramSocket socket = new DatagramSocket()) {
      socket.setBroadcast(true);
      socket.send(new DatagramPacket(magic, magic.length, broadcastAddress, 9));
    }
  }

  // open a SocketChannel
  // connect to a server with NIO
  // I want a TCP client that works with ByteBuffers
  void channel(String host, int port) throws Exception {
    SocketChannel channel = SocketChannel.open(new InetSocketAddress(host, port));
  }

  // register a channel with a selector
  // make a SocketChannel non-blocking and watch it for reads
  // register throws IllegalBlockingModeException
  void register(SocketChannel channel, Selector selector) throws Exception {
    channel.configureBlocking(false);
    SelectionKey key = channel.register(selector, SelectionKey.OP_READ);
  }

  // process ready selector keys
  // select and iterate over the ready channels
  // serve many connections from a single thread
  void select(Selector selector, Consumer<SelectionKey> handler) throws Exception {
    selector.select();
    Iterator<SelectionKey> keys = selector.selectedKeys().iterator();
    while (keys.hasNext()) {
      SelectionKey key = keys.next();
      keys.remove();
      if (key.isValid()) handler.accept(key);
    }
  }

  // accept a connection from a selection key
  // take a new client off a non-blocking ServerSocketChannel
  // what do I do when isAcceptable is true
  void acceptKey(SelectionKey key) throws Exception {
    SocketChannel client = ((ServerSocketChannel) key.channel()).accept();
    if (client != null) client.configureBlocking(false).register(key.selector(), SelectionKey.OP_READ);
  }

  // read from a selection key
  // fill a buffer from a readable channel and close it at end of stream
  // my selector spins at full CPU after a client disconnects
  void readKey(SelectionKey key, ByteBuffer buffer) throws Exception {
    SocketChannel channel = (SocketChannel) key.channel();
    if (channel.read(buffer) == -1) channel.close();
  }

  // wait until a channel is writable
  // add OP_WRITE to a key's interest set and wake the selector
  // a non-blocking write returned 0 and I still have data
  void wantWrite(SelectionKey key) {
    key.interestOpsOr(SelectionKey.OP_WRITE);
    key.selector().wakeup();
  }

  // connect to a Unix domain socket
  // open a SocketChannel on a socket file
  // talk to a local daemon through its .sock path
  void unix(Path socketFile) throws Exception {
    SocketChannel channel = SocketChannel.open(UnixDomainSocketAddress.of(socketFile));
  }

  // listen on a Unix domain socket
  // bind a ServerSocketChannel to a file path
  // offer local IPC without opening a TCP port
  void unixServer(Path socketFile) throws Exception {
    ServerSocketChannel server = ServerSocketChannel.open(StandardProtocolFamily.UNIX).bind(UnixDomainSocketAddress.of(socketFile));
  }

  // receive a datagram with NIO
  // read a UDP message from a DatagramChannel
  // get a packet into a ByteBuffer along with who sent it
  void nioUdp(DatagramChannel channel, ByteBuffer buffer) throws Exception {
    SocketAddress sender = channel.receive(buffer);
    buffer.flip();
  }

  // read the request body of an HttpExchange
  // get posted text in the JDK's built-in HTTP server
  // my HttpHandler needs the JSON that the client sent
  void requestBody(HttpExchange exchange) throws Exception {
    String body = new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8);
  }

  // send a redirect from an HttpExchange
  // answer with 302 and a Location header
  // forward the browser to another page from my embedded server
  void redirect(HttpExchange exchange, URI location) throws Exception {
    exchange.getResponseHeaders().set("Location", location.toASCIIString());
    exchange.sendResponseHeaders(302, -1);
    exchange.close();
  }

  // serve static files over HTTP
  // share a directory on localhost with SimpleFileServer
  // what is Java's version of python -m http.server
  void fileServer(Path dir, int port) {
    HttpServer server = SimpleFileServer.createFileServer(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), dir.toAbsolutePath(), SimpleFileServer.OutputLevel.INFO);
    server.start();
  }

  // look up a JNDI resource
  // fetch a typed object from the InitialContext by name
  // get the queue or EJB that the application server provides
  <T> void lookup(String name, Class<T> type) throws Exception {
    T resource = type.cast(InitialContext.doLookup(name));
  }

  // read a JNDI environment entry
  // get a value under java:comp/env
  // access the env-entry configured in web.xml or context.xml
  void envEntry(Context context, String name) throws Exception {
    Object value = context.lookup("java:comp/env/" + name);
  }

  // list JNDI bindings
  // enumerate the names in a naming Context
  // NameNotFoundException, so what is actually registered
  void bindings(Context context, String name) throws Exception {
    List<NameClassPair> entries = Collections.list(context.list(name));
  }

  // connect to an LDAP server
  // bind to a directory with a DN and password over ldaps
  // check a user's login against Active Directory
  void ldap(String host, String userDn, String password) throws Exception {
    if (password.isEmpty()) throw new AuthenticationException("Empty password");
    Hashtable<String, String> env = new Hashtable<>();
    env.put(Context.INITIAL_CONTEXT_FACTORY, "com.sun.jndi.ldap.LdapCtxFactory");
    env.put(Context.PROVIDER_URL, "ldaps://" + host);
    env.put(Context.SECURITY_PRINCIPAL, userDn);
    env.put(Context.SECURITY_CREDENTIALS, password);
    DirContext context = new InitialDirContext(env);
  }

  // search LDAP for a user
  // query a directory subtree with an escaped filter argument
  // find someone's entry by uid without LDAP injection
  void ldapSearch(DirContext context, String baseDn, String uid) throws Exception {
    SearchControls controls = new SearchControls();
    controls.setSearchScope(SearchControls.SUBTREE_SCOPE);
    List<SearchResult> results = Collections.list(context.search(baseDn, "(uid={0})", new Object[] {uid}, controls));
  }

  // read an LDAP attribute
  // get one value from a directory SearchResult
  // what is the mail address of the user I found
  void ldapAttribute(SearchResult result, String name) throws Exception {
    Attribute attribute = result.getAttributes().get(name);
    Object value = attribute == null ? null : attribute.get();
  }

  // get a user's LDAP groups
  // read all values of the memberOf attribute
  // which Active Directory groups is this account in
  void ldapGroups(DirContext context, LdapName userDn) throws Exception {
    Attribute memberOf = context.getAttributes(userDn, new String[] {"memberOf"}).get("memberOf");
    List<?> groups = memberOf == null ? List.of() : Collections.list(memberOf.getAll());
  }

  // update an LDAP attribute
  // replace a value on a directory entry
  // change someone's phone number in Active Directory
  void ldapModify(DirContext context, LdapName dn, String attribute, String value) throws Exception {
    context.modifyAttributes(dn, DirContext.REPLACE_ATTRIBUTE, new BasicAttributes(attribute, value));
  }

  // create an LDAP entry
  // add a directory object with its attributes
  // provision a new account in OpenLDAP
  void ldapAdd(DirContext context, LdapName dn, Attributes attributes) throws Exception {
    context.createSubcontext(dn, attributes).close();
  }

  // delete an LDAP entry
  // remove a directory object by DN
  // take a departed employee out of the directory
  void ldapDelete(DirContext context, LdapName dn) throws Exception {
    context.destroySubcontext(dn);
  }

  // get the CN from a distinguished name
  // parse a DN with LdapName and pick the common name
  // extract Alice from CN=Alice,OU=Staff,DC=example
  void commonName(String dn) throws Exception {
    Optional<String> commonName = new LdapName(dn).getRdns().stream().filter(rdn -> rdn.getType().equalsIgnoreCase("CN")).map(rdn -> rdn.getValue().toString()).reduce((outer, inner) -> inner);
  }

  // escape a value for an LDAP DN
  // quote special characters with Rdn.escapeValue
  // a surname containing a comma breaks my distinguished name
  void escapeDn(String value) {
    String escaped = Rdn.escapeValue(value);
  }

  // look up MX records
  // query DNS for a domain's mail servers through JNDI
  // can this email domain receive messages at all
  void mx(String domain) throws Exception {
    DirContext context = new InitialDirContext();
    try {
      Attribute records = context.getAttributes("dns:/" + domain, new String[] {"MX"}).get("MX");
      List<?> servers = records == null ? List.of() : Collections.list(records.getAll());
    } finally {
      context.close();
    }
  }

  // start an RMI registry
  // create the remote object registry inside my JVM
  // avoid running the rmiregistry command separately
  void registry(int port) throws Exception {
    Registry registry = LocateRegistry.createRegistry(port);
  }

  // publish an RMI service
  // export a remote object and bind its stub
  // make my implementation callable from another JVM
  void export(Registry registry, String name, Remote service) throws Exception {
    registry.rebind(name, UnicastRemoteObject.exportObject(service, 0));
  }

  // look up an RMI service
  // get a remote stub from a registry on another host
  // write the client that calls my RMI server
  <T extends Remote> void rmiLookup(String host, int port, String name, Class<T> type) throws Exception {
    T service = type.cast(LocateRegistry.getRegistry(host, port).lookup(name));
  }

  // shut down an RMI service
  // unbind and unexport a remote object
  // the JVM will not exit because RMI is still running
  void unexport(Registry registry, String name, Remote service) throws Exception {
    registry.unbind(name);
    UnicastRemoteObject.unexportObject(service, true);
  }

  // set the RMI server host name
  // choose the address written into remote stubs
  // RMI clients get Connection refused to host 127.0.1.1
  void rmiHost(String host) {
    System.setProperty("java.rmi.server.hostname", host);
  }

  // get the caller's address in an RMI method
  // read the client host of the current remote call
  // which machine invoked my remote object
  void rmiClient() throws Exception {
    String clientHost = RemoteServer.getClientHost();
  }

  // convert an IP address to bytes
  // get the raw octets of an InetAddress
  // store an IPv4 or IPv6 value in a binary column
  void ipBytes(InetAddress address) {
    byte[] octets = address.getAddress();
  }

  // compare two IP address strings
  // check if different spellings mean the same IP
  // are ::1 and 0:0:0:0:0:0:0:1 equal
  void sameIp(String first, String second) {
    boolean same = InetAddress.ofLiteral(first).equals(InetAddress.ofLiteral(second));
  }

  // check if an address is multicast
  // test an InetAddress for the group range
  // is 224.0.0.251 something I can join
  void isMulticast(InetAddress address) {
    boolean multicast = address.isMulticastAddress();
  }

  // check if an address is link-local
  // test an InetAddress for the self-assigned range
  // filter out fe80:: and other auto-configured IPs
  void linkLocal(InetAddress address) {
    boolean linkLocal = address.isLinkLocalAddress();
  }

  // resolve a host to IPv4 only
  // pick the first Inet4Address of a DNS name
  // the lookup gives me an IPv6 address that I cannot reach
  void v4Only(String host) throws Exception {
    Optional<InetAddress> address = Arrays.stream(InetAddress.getAllByName(host)).filter(Inet4Address.class::isInstance).findFirst();
  }

  // prefer IPv4 in the JVM
  // set java.net.preferIPv4Stack before any networking
  // my server binds to tcp6 and clients cannot connect
  void preferV4() {
    System.setProperty("java.net.preferIPv4Stack", "true");
  }

  // get the next IP address
  // increment an IPv4 address by one
  // what comes after 10.0.0.255 when handing out addresses
  void nextIp(Inet4Address address) throws Exception {
    int value = ByteBuffer.wrap(address.getAddress()).getInt();
    InetAddress next = InetAddress.getByAddress(ByteBuffer.allocate(4).putInt(value + 1).array());
  }

  // anonymize an IP address
  // zero the host part of an InetAddress
  // log 203.0.113.0 instead of a visitor's full address
  void anonymize(InetAddress address) throws Exception {
    byte[] bytes = address.getAddress();
    Arrays.fill(bytes, bytes.length == 4 ? 3 : 6, bytes.length, (byte) 0);
    String masked = InetAddress.getByAddress(bytes).getHostAddress();
  }

  // get the subnets of a network interface
  // list an adapter's addresses with their prefix lengths
  // show my network as 192.168.1.5/24
  void prefixes(NetworkInterface adapter) {
    List<String> subnets = adapter.getInterfaceAddresses().stream().map(entry -> entry.getAddress().getHostAddress() + "/" + entry.getNetworkPrefixLength()).collect(Collectors.toList());
  }

  // get the host of a socket address without DNS
  // read an InetSocketAddress as text using getHostString
  // getHostName stalls for seconds on a reverse lookup
  void hostString(InetSocketAddress address) {
    String endpoint = address.getHostString() + ":" + address.getPort();
  }

  // get the local address of a socket
  // read my own endpoint of a TCP connection
  // which source IP and port did the OS choose
  void localEnd(Socket socket) {
    SocketAddress local = socket.getLocalSocketAddress();
  }

  // read messages until the client disconnects
  // handle each line from a Socket and close it at the end
  // how do I know when the other side has hung up
  void untilClosed(Socket socket, Consumer<String> handler) throws Exception {
    try (BufferedReader reader = new BufferedReader(new InputStreamReader(socket.getInputStream(), StandardCharsets.UTF_8))) {
      reader.lines().forEach(handler);
    }
  }

  // tune the TCP keep-alive interval
  // set the idle seconds before keep-alive probes start
  // the default two hours is too long for my firewall
  void keepIdle(Socket socket, int seconds) throws Exception {
    socket.setKeepAlive(true);
    socket.setOption(jdk.net.ExtendedSocketOptions.TCP_KEEPIDLE, seconds);
  }

  // set the backlog of a server socket
  // enlarge the queue of pending TCP connections
  // clients are refused during bursts of traffic
  void backlog(int port, int backlog) throws Exception {
    ServerSocket server = new ServerSocket(port, backlog);
  }

  // serve each client on a virtual thread
  // start a lightweight thread per accepted Socket
  // handle thousands of connections with plain blocking code
  void virtual(ServerSocket server, Consumer<Socket> handler) throws Exception {
    while (!server.isClosed()) {
      Socket client = server.accept();
      Thread.startVirtualThread(() -> handler.accept(client));
    }
  }

  // relay data between two sockets
  // pump bytes in both directions
  // write the core of a simple TCP port forwarder
  void relay(Socket client, Socket upstream, ExecutorService executor) throws Exception {
    Future<?> outbound = executor.submit(() -> {
      client.getInputStream().transferTo(upstream.getOutputStream());
      upstream.shutdownOutput();
      return null;
    });
    upstream.getInputStream().transferTo(client.getOutputStream());
    client.shutdownOutput();
    outbound.get();
  }

  // get the sender of a UDP packet
  // read the source IP and port of a DatagramPacket
  // which device did this datagram come from
  void sender(DatagramPacket packet) {
    String sender = packet.getAddress().getHostAddress() + ":" + packet.getPort();
  }

  // send a datagram with NIO
  // transmit a ByteBuffer on a DatagramChannel
  // fire off a StatsD metric over a UDP channel
  void nioSend(DatagramChannel channel, String message, SocketAddress target) throws Exception {
    channel.send(StandardCharsets.UTF_8.encode(message), target);
  }

  // start a non-blocking connect
  // begin connecting a SocketChannel and watch for OP_CONNECT
  // open many outgoing connections without waiting on each
  void asyncConnect(Selector selector, SocketAddress address) throws Exception {
    SocketChannel channel = SocketChannel.open();
    channel.configureBlocking(false);
    channel.register(selector, channel.connect(address) ? SelectionKey.OP_READ : SelectionKey.OP_CONNECT);
  }

  // finish a non-blocking connect
  // complete a pending connection and switch the key to reading
  // NotYetConnectedException although the key is connectable
  void finishConnect(SelectionKey key) throws Exception {
    if (((SocketChannel) key.channel()).finishConnect()) key.interestOps(SelectionKey.OP_READ);
  }

  // attach state to a selection key
  // give each NIO connection its own buffer
  // where do I keep partial data per client between selects
  void attach(SelectionKey key, int capacity) {
    key.attach(ByteBuffer.allocate(capacity));
  }

  // close a selector and its channels
  // shut down every connection registered with a Selector
  // stop my NIO server without leaking sockets
  void closeSelector(Selector selector) throws Exception {
    for (SelectionKey key : new ArrayList<>(selector.keys())) key.channel().close();
    selector.close();
  }

  // connect with an AsynchronousSocketChannel
  // open an NIO.2 client and get a Future for the connection
  // start a TCP connection without blocking or using a selector
  void nio2(SocketAddress address) throws Exception {
    AsynchronousSocketChannel channel = AsynchronousSocketChannel.open();
    Future<Void> connected = channel.connect(address);
  }

  // add a route to an HttpServer
  // map a path to a handler in the JDK's web server
  // expose /health from my embedded server
  void route(HttpServer server, String path, HttpHandler handler) {
    server.createContext(path, handler);
  }

  // get a request header from an HttpExchange
  // read an incoming header in an HttpHandler
  // check the Authorization value sent to my embedded server
  void exchangeHeader(HttpExchange exchange, String name) {
    String value = exchange.getRequestHeaders().getFirst(name);
  }

  // reject the wrong HTTP method
  // answer 405 unless an HttpExchange uses the expected verb
  // my handler should only accept POST
  void method(HttpExchange exchange, String allowed) throws Exception {
    if (!exchange.getRequestMethod().equals(allowed)) {
      exchange.getResponseHeaders().set("Allow", allowed);
      exchange.sendResponseHeaders(405, -1);
      exchange.close();
    }
  }

  // send a file from an HttpExchange
  // stream a download in an HttpHandler
  // return a PDF from my embedded web server
  void sendFile(HttpExchange exchange, Path file, String contentType) throws Exception {
    exchange.getResponseHeaders().set("Content-Type", contentType);
    exchange.sendResponseHeaders(200, Files.size(file));
    try (OutputStream out = exchange.getResponseBody()) {
      Files.copy(file, out);
    }
  }

  // make an HttpServer multithreaded
  // give the JDK web server a thread pool before starting it
  // one slow request blocks all the others
  void serverThreads(HttpServer server, int threads) {
    server.setExecutor(Executors.newFixedThreadPool(threads));
  }

  // stop an HttpServer
  // shut down the embedded web server after a grace period
  // free the port when my test is finished
  void stopServer(HttpServer server, int graceSeconds) {
    server.stop(graceSeconds);
  }

  // create an InitialContext for a remote server
  // configure JNDI with a factory class and provider URL
  // fix NoInitialContextException in a standalone client
  void initialContext(String factoryClass, String providerUrl) throws Exception {
    Context context = new InitialContext(new Hashtable<>(Map.of(Context.INITIAL_CONTEXT_FACTORY, factoryClass, Context.PROVIDER_URL, providerUrl)));
  }

  // bind an object in JNDI
  // register or replace a value under a name in a Context
  // make a test DataSource available for lookup
  void rebind(Context context, String name, Object value) throws Exception {
    context.rebind(name, value);
  }

  // get the DN of an LDAP search result
  // read the full distinguished name of a found entry
  // getName only gives me the part relative to the search base
  void resultDn(SearchResult result) {
    String dn = result.getNameInNamespace();
  }

  // add a user to an LDAP group
  // append a member value to a group entry
  // grant someone an Active Directory role from code
  void addMember(DirContext context, LdapName groupDn, LdapName userDn) throws Exception {
    context.modifyAttributes(groupDn, DirContext.ADD_ATTRIBUTE, new BasicAttributes("member", userDn.toString()));
  }

  // page through LDAP results
  // request a PagedResultsControl with the last cookie
  // Active Directory stops at 1000 entries with SizeLimitExceededException
  void paged(LdapContext context, int pageSize, byte[] cookie) throws Exception {
    context.setRequestControls(new Control[] {new PagedResultsControl(pageSize, cookie, Control.CRITICAL)});
  }

  // list the services in an RMI registry
  // get the bound names on a remote registry
  // NotBoundException, so what did the server register
  void rmiList(String host, int port) throws Exception {
    String[] names = LocateRegistry.getRegistry(host, port).list();
  }
}
