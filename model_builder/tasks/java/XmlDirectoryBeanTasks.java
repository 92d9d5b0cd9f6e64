import java.io.*;
import java.nio.file.*;
import java.util.*;
import javax.management.*;
import javax.naming.*;
import javax.naming.directory.*;
import javax.naming.ldap.*;
import javax.script.*;
import javax.tools.*;
import javax.xml.*;
import javax.xml.datatype.*;
import javax.xml.namespace.*;
import javax.xml.parsers.*;
import javax.xml.stream.*;
import javax.xml.stream.events.*;
import javax.xml.transform.*;
import javax.xml.transform.stream.*;
import javax.xml.xpath.*;
import org.w3c.dom.*;
import org.w3c.dom.ls.*;
import org.xml.sax.*;

class XmlDirectoryBeanTasks {
  // get the child nodes of an XML node
  // read the NodeList under a DOM Node
  // everything directly inside a tag, including text and comments
  void childNodes(Node node) {
    NodeList children = node.getChildNodes();
  }

  // get the last child node
  // read the final child of a DOM Node
  // what comes just before an element's closing tag
  void lastChild(Node node) {
    Node last = node.getLastChild();
  }

  // set the value of a text or attribute node
  // change the node value of a DOM Node
  // overwrite the attribute that my XPath returned
  void nodeValue(Node node, String value) {
    node.setNodeValue(value);
  }

  // get the namespace prefix of an XML node
  // read the prefix of a DOM Node
  // extract "soap" from soap:Envelope
  void prefix(Node node) {
    String prefix = node.getPrefix();
  }

  // change the namespace prefix of an XML node
  // set a new prefix on a DOM Node
  // turn ns2:order into app:order
  void setPrefix(Node node, String prefix) {
    node.setPrefix(prefix);
  }

  // check if one XML node comes before another
  // compare the document position of two DOM nodes
  // which of two elements appears first in the file
  void order(Node first, Node second) {
    boolean before = (first.compareDocumentPosition(second) & Node.DOCUMENT_POSITION_FOLLOWING) != 0;
  }

  // check if two references are the same XML node
  // compare DOM Node identity
  // is this the very same element and not just an equal one
  void sameNode(Node first, Node second) {
    boolean same = first.isSameNode(second);
  }

  // attach an object to an XML node
  // store user data on a DOM Node
  // remember a line number on an element without adding an attribute
  void setUserData(Node node, String key, Object value) {
    node.setUserData(key, value, null);
  }

  // read an object attached to an XML node
  // get user data from a DOM Node
  // retrieve the value that I tagged an element with in memory
  void userData(Node node, String key) {
    Object value = node.getUserData(key);
  }

  // get an XML element by its ID
  // look up an ID-typed attribute value in a DOM Document
  // find the element with id "intro" in XML that has a DTD or schema
  void byId(Document document, String id) {
    Element element = document.getElementById(id);
  }

  // create an XML attribute node
  // build an Attr with a Document and attach it to an element
  // add an attribute as a node object
  void attributeNode(Document document, Element element, String name, String value) {
    Attr attribute = document.createAttribute(name);
    attribute.setValue(value);
    element.setAttributeNode(attribute);
  }

  // group XML nodes in a fragment
  // move a list of nodes into a DocumentFragment
  // insert several sibling elements in one call without a wrapper
  void fragment(Document document, List<Node> nodes) {
    DocumentFragment fragment = document.createDocumentFragment();
    nodes.forEach(fragment::appendChild);
  }

  // get the XML version of a document
  // read the version in the declaration of a DOM Document
  // is this file XML 1.0 or 1.1
  void xmlVersion(Document document) {
    String version = document.getXmlVersion();
  }

  // get the location an XML document was loaded from
  // read the URI of a DOM Document
  // which file did this parsed XML come from
  void documentUri(Document document) {
    String uri = document.getDocumentURI();
  }

  // find namespaced descendants of an element
  // search under a DOM Element by namespace and local name
  // get the items inside one tag whatever prefix they use
  void descendantsNs(Element element, String namespace, String localName) {
    NodeList matches = element.getElementsByTagNameNS(namespace, localName);
  }

  // check for a namespaced attribute
  // test whether a DOM Element has an attribute in a namespace
  // does this tag carry xlink:href
  void hasAttributeNs(Element element, String namespace, String localName) {
    boolean present = element.hasAttributeNS(namespace, localName);
  }

  // remove a namespaced attribute
  // delete an attribute of a DOM Element by namespace
  // strip xsi:schemaLocation from the root
  void removeAttributeNs(Element element, String namespace, String localName) {
    element.removeAttributeNS(namespace, localName);
  }

  // remove all attributes of an XML element
  // empty the NamedNodeMap of an Element
  // strip a tag down to its name and content
  void clearAttributes(Element element) {
    NamedNodeMap attributes = element.getAttributes();
    for (int i = attributes.getLength() - 1; i >= 0; i--) {
      attributes.removeNamedItem(attributes.item(i).getNodeName());
    }
  }

  // write XML to a stream with LSSerializer
  // serialize a DOM as UTF-8 through an LSOutput
  // writeToString always declares UTF-16
  void lsWrite(Document document, OutputStream out) {
    DOMImplementationLS implementation = (DOMImplementationLS) document.getImplementation();
    LSOutput output = implementation.createLSOutput();
    output.setEncoding("UTF-8");
    output.setByteStream(out);
    implementation.createLSSerializer().write(document, output);
  }

  // disable XInclude and entity expansion
  // harden a DocumentBuilderFactory against DOCTYPEs and includes
  // the security scanner flags my existing XML parser factory
  void harden(DocumentBuilderFactory factory) throws Exception {
    factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
    factory.setXIncludeAware(false);
    factory.setExpandEntityReferences(false);
  }

  // use the JDK's built-in XML parser
  // get the default DocumentBuilderFactory regardless of the classpath
  // an old Xerces jar is picked up and rejects my settings
  void defaultParser() throws Exception {
    DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
    factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
  }

  // use the JDK's built-in XSLT processor
  // get the default TransformerFactory regardless of the classpath
  // Xalan or Saxon on the classpath changes my XML output
  void defaultTransformer() throws Exception {
    TransformerFactory factory = TransformerFactory.newDefaultInstance();
    factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
  }

  // reuse a DocumentBuilder
  // reset a DOM parser to its original configuration
  // clean up a pooled XML parser between documents
  void resetBuilder(DocumentBuilder builder) {
    builder.reset();
  }

  // get an XMLReader from a SAX parser
  // obtain the underlying reader of a SAXParser
  // XMLReaderFactory is deprecated, what replaces it
  void xmlReader(SAXParser parser) throws Exception {
    XMLReader reader = parser.getXMLReader();
  }

  // validate against an XSD during SAX parsing
  // set a Schema on a SAXParserFactory
  // check a huge XML file against its schema while streaming it
  void saxSchema(SAXParserFactory factory, javax.xml.validation.Schema schema) {
    factory.setNamespaceAware(true);
    factory.setSchema(schema);
  }

  // force the encoding of an InputSource
  // tell the XML parser which charset a byte stream uses
  // "Invalid byte 1 of 1-byte UTF-8 sequence" for a Latin-1 file
  void sourceEncoding(InputSource source, String encoding) {
    source.setEncoding(encoding);
  }

  // set the base location of a StreamSource
  // give a StreamSource a system id
  // relative imports in my XSD or XSLT fail when loaded from a stream
  void systemId(StreamSource source, Path path) {
    source.setSystemId(path.toUri().toString());
  }

  // clear the XSLT parameters
  // remove all parameters from a Transformer
  // values from the previous run leak into the next transformation
  void clearParameters(Transformer transformer) {
    transformer.clearParameters();
  }

  // capture XSLT errors and warnings
  // set an ErrorListener on a Transformer
  // stylesheet problems are only printed to stderr
  void errorListener(Transformer transformer, ErrorListener listener) {
    transformer.setErrorListener(listener);
  }

  // set several XML output options at once
  // apply Properties to the output of a Transformer
  // load indent and encoding settings from configuration
  void outputProperties(Transformer transformer, Properties properties) {
    transformer.setOutputProperties(properties);
  }

  // turn on secure processing for XPath
  // set the secure feature on an XPathFactory
  // forbid extension functions in XPath expressions
  void secureXPath(XPathFactory factory) throws Exception {
    factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
  }

  // check if StAX is at a given start tag
  // test an XMLStreamReader for an opening element by name
  // have I reached an item tag while streaming
  void atStart(XMLStreamReader reader, String name) {
    boolean atStart = reader.isStartElement() && name.equals(reader.getLocalName());
  }

  // check if StAX is at a given end tag
  // test an XMLStreamReader for a closing element by name
  // know when a record is complete while streaming XML
  void atEnd(XMLStreamReader reader, String name) {
    boolean atEnd = reader.isEndElement() && name.equals(reader.getLocalName());
  }

  // collect all text with StAX
  // append the character events of an XMLStreamReader
  // strip the tags from a large XML stream
  void allText(XMLStreamReader reader) throws Exception {
    StringBuilder text = new StringBuilder();
    while (reader.hasNext()) {
      reader.next();
      if (reader.isCharacters()) {
        text.append(reader.getText());
      }
    }
  }

  // get the namespace of the current StAX element
  // read the namespace URI from an XMLStreamReader
  // which xmlns does this streamed tag belong to
  void staxNamespace(XMLStreamReader reader) {
    String namespace = reader.getNamespaceURI();
  }

  // assert the current StAX element
  // require an XMLStreamReader to be on a named start tag
  // fail fast if the streamed XML has an unexpected element
  void require(XMLStreamReader reader, String name) throws Exception {
    reader.require(XMLStreamConstants.START_ELEMENT, null, name);
  }

  // get the declared encoding with StAX
  // read the charset in the XML declaration from an XMLStreamReader
  // what encoding does a big XML file claim, without loading it
  void staxEncoding(XMLStreamReader reader) {
    String encoding = reader.getCharacterEncodingScheme();
  }

  // read element text with an XMLEventReader
  // get the content after a start element event
  // take the value of a simple tag with the StAX iterator API
  void eventText(XMLEventReader reader) throws Exception {
    String text = reader.getElementText();
  }

  // get the text of an XML event
  // read the characters of an XMLEvent
  // pull the string out of a StAX event if it has one
  void eventCharacters(XMLEvent event) {
    String text = event.isCharacters() ? event.asCharacters().getData() : null;
  }

  // check if an XML event closes an element
  // test an XMLEvent for an end tag by name
  // detect the end of a record with XMLEventReader
  void eventEnd(XMLEvent event, String name) {
    boolean closes = event.isEndElement() && name.equals(event.asEndElement().getName().getLocalPart());
  }

  // write a comment with StAX
  // output an XML comment through an XMLStreamWriter
  // put a "generated file" note in streamed XML
  void writeComment(XMLStreamWriter writer, String text) throws Exception {
    writer.writeComment(text);
  }

  // write a default namespace with StAX
  // declare xmlns on the current element of an XMLStreamWriter
  // stream namespaced XML without any prefixes
  void defaultNamespace(XMLStreamWriter writer, String namespace) throws Exception {
    writer.setDefaultNamespace(namespace);
    writer.writeDefaultNamespace(namespace);
  }

  // write a DOCTYPE with StAX
  // output a DTD declaration through an XMLStreamWriter
  // start streamed XHTML with its doctype line
  void writeDtd(XMLStreamWriter writer, String doctype) throws Exception {
    writer.writeDTD(doctype);
  }

  // write a processing instruction with StAX
  // output a PI through an XMLStreamWriter
  // link an xml-stylesheet from streamed XML
  void writePi(XMLStreamWriter writer, String target, String data) throws Exception {
    writer.writeProcessingInstruction(target, data);
  }

  // get the namespace of a QName
  // read the namespace URI from a qualified name
  // which xmlns is this QName in
  void qnameNamespace(QName name) {
    String namespace = name.getNamespaceURI();
  }

  // parse a QName from a string
  // convert {namespace}local text to a QName
  // reverse QName.toString
  void parseQName(String text) {
    QName name = QName.valueOf(text);
  }

  // create an xs:date without a time
  // convert a LocalDate to a date-only XMLGregorianCalendar
  // JAXB should send just 2024-03-15
  void xmlDate(java.time.LocalDate date) throws Exception {
    XMLGregorianCalendar calendar = DatatypeFactory.newInstance().newXMLGregorianCalendarDate(date.getYear(), date.getMonthValue(), date.getDayOfMonth(), DatatypeConstants.FIELD_UNDEFINED);
  }

  // remove the milliseconds from an XMLGregorianCalendar
  // drop the fractional seconds of an xs:dateTime
  // the SOAP service rejects .000 in my timestamps
  void noMillis(XMLGregorianCalendar calendar) {
    calendar.setFractionalSecond(null);
  }

  // convert an XMLGregorianCalendar to UTC
  // normalize an xs:dateTime to the Z time zone
  // send Zulu time instead of +02:00 in my XML
  void utc(XMLGregorianCalendar calendar) {
    XMLGregorianCalendar utc = calendar.normalize();
  }

  // add a duration to an XMLGregorianCalendar
  // shift an xs:dateTime by an XML Duration
  // move a JAXB date forward by P1D
  void addDuration(XMLGregorianCalendar calendar, Duration duration) {
    calendar.add(duration);
  }

  // get the time of day from an XMLGregorianCalendar
  // convert an xs:time to a LocalTime
  // I need the hours, minutes and seconds of a JAXB value
  void xmlTime(XMLGregorianCalendar calendar) {
    java.time.LocalTime time = java.time.LocalTime.of(calendar.getHour(), calendar.getMinute(), calendar.getSecond());
  }

  // remove a JNDI binding
  // unbind a name from a naming Context
  // unregister my data source after a test
  void unbind(Context context, String name) throws Exception {
    context.unbind(name);
  }

  // rename an LDAP entry
  // change a bound name in a JNDI Context
  // move a user to another organizational unit
  void rename(Context context, String oldName, String newName) throws Exception {
    context.rename(oldName, newName);
  }

  // create a JNDI subcontext
  // add a folder to a naming Context
  // binding under jdbc/ fails because the parent name is missing
  void subcontext(Context context, String name) throws Exception {
    Context subcontext = context.createSubcontext(name);
  }

  // look up a name in an InitialContext
  // fetch an object from an existing InitialContext
  // get a queue or EJB by its JNDI name
  void lookup(InitialContext context, String name) throws Exception {
    Object resource = context.lookup(name);
  }

  // close a JNDI context
  // release an InitialContext
  // LDAP connections stay open after my searches
  void closeContext(InitialContext context) throws Exception {
    context.close();
  }

  // choose the attributes an LDAP search returns
  // set the returning attributes of SearchControls
  // fetch only cn and mail from the directory
  void returning(SearchControls controls, String[] names) {
    controls.setReturningAttributes(names);
  }

  // limit an LDAP search
  // set the count and time limit of SearchControls
  // stop a directory query after 100 results or 5 seconds
  void limits(SearchControls controls, long maxResults, int timeoutMillis) {
    controls.setCountLimit(maxResults);
    controls.setTimeLimit(timeoutMillis);
  }

  // list the attribute names of an LDAP entry
  // get all IDs from directory Attributes
  // which fields does this directory user have
  void attributeIds(javax.naming.directory.Attributes attributes) {
    List<String> names = Collections.list(attributes.getIDs());
  }

  // check if an LDAP attribute has a value
  // search a multi-valued directory Attribute
  // does memberOf include the admins group
  void attributeContains(javax.naming.directory.Attribute attribute, String value) {
    boolean present = attribute.contains(value);
  }

  // add a value to an LDAP attribute
  // append to a multi-valued directory Attribute
  // give a new entry a second objectClass
  void attributeAdd(javax.naming.directory.Attribute attribute, String value) {
    attribute.add(value);
  }

  // check if a DN is under a base DN
  // test whether an LdapName starts with another
  // is this user inside ou=people,dc=example,dc=com
  void underBase(LdapName name, LdapName base) {
    boolean inside = name.startsWith(base);
  }

  // get the parent of a distinguished name
  // drop the leftmost RDN of an LdapName
  // which OU contains this directory entry
  void parentDn(LdapName name) {
    Name parent = name.getPrefix(name.size() - 1);
  }

  // build a child DN safely
  // add an Rdn to an LdapName
  // put a cn containing commas in front of a base DN
  void childDn(String baseDn, String commonName) throws Exception {
    LdapName name = new LdapName(baseDn);
    name.add(new Rdn("cn", commonName));
  }

  // check if an MBean is registered
  // test an ObjectName on an MBeanServerConnection
  // avoid InstanceNotFoundException over JMX
  void registered(MBeanServerConnection connection, ObjectName name) throws Exception {
    boolean registered = connection.isRegistered(name);
  }

  // list the JMX domains
  // get all domain names from an MBeanServerConnection
  // which top-level folders would JConsole show
  void domains(MBeanServerConnection connection) throws Exception {
    String[] domains = connection.getDomains();
  }

  // list the operations of an MBean
  // read the MBeanInfo from an MBeanServer
  // which methods can I call on this JMX bean
  void operations(MBeanServer server, ObjectName name) throws Exception {
    MBeanOperationInfo[] operations = server.getMBeanInfo(name).getOperations();
  }

  // get the domain of an ObjectName
  // read the part before the colon of a JMX ObjectName
  // extract java.lang from java.lang:type=Memory
  void domain(ObjectName name) {
    String domain = name.getDomain();
  }

  // get all keys of an ObjectName
  // convert the properties of a JMX ObjectName to a map
  // turn type=Pool,name=main into metric labels
  void keyProperties(ObjectName name) {
    Map<String, String> properties = name.getKeyPropertyList();
  }

  // check if an ObjectName matches a pattern
  // apply a wildcard ObjectName to another name
  // does this MBean fall under com.example:*
  void matches(ObjectName pattern, ObjectName name) {
    boolean matches = pattern.apply(name);
  }

  // read the payload of a JMX notification
  // get the message and user data of a Notification
  // what did the MBean send to my listener
  void notification(Notification notification) {
    String message = notification.getMessage();
    Object data = notification.getUserData();
  }

  // call a method on a script object
  // invoke a member function through Invocable
  // run obj.hello() defined in a script from Java
  void invokeMethod(Invocable invocable, Object target, String method, Object argument) throws Exception {
    Object result = invocable.invokeMethod(target, method, argument);
  }

  // create separate variables for a script run
  // fill fresh Bindings of a ScriptEngine from a map
  // scripts sharing an engine overwrite each other's globals
  void bindings(ScriptEngine engine, Map<String, Object> variables) {
    Bindings bindings = engine.createBindings();
    bindings.putAll(variables);
  }

  // check if a compiler diagnostic is an error
  // read the kind of a javax.tools Diagnostic
  // tell javac errors from warnings
  void isError(Diagnostic<?> diagnostic) {
    boolean error = diagnostic.getKind() == Diagnostic.Kind.ERROR;
  }

  // run annotation processors in a compilation task
  // set the processors of a CompilationTask
  // test my annotation processor with the compiler API
  void processors(JavaCompiler.CompilationTask task, List<javax.annotation.processing.Processor> processors) {
    task.setProcessors(processors);
  }
}
