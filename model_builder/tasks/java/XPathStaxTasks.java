import java.io.*;
import java.net.*;
import java.nio.file.*;
import java.time.*;
import java.util.*;
import java.util.function.*;
import javax.xml.*;
import javax.xml.datatype.*;
import javax.xml.namespace.*;
import javax.xml.parsers.*;
import javax.xml.stream.*;
import javax.xml.stream.events.*;
import javax.xml.transform.*;
import javax.xml.transform.dom.*;
import javax.xml.transform.stax.*;
import javax.xml.transform.stream.*;
import javax.xml.validation.*;
import javax.xml.xpath.*;
import org.w3c.dom.*;
import org.xml.sax.*;
import org.xml.sax.helpers.*;

class XPathStaxTasks {
  // create an XPath evaluator
  // get an XPath object from its factory
  // what do I need before querying a DOM by path
  void create() {
    XPath xpath = XPathFactory.newInstance().newXPath();
  }

  // select a single node with XPath
  // get the first match of a path as a DOM Node
  // locate one element like /config/db so I can edit it
  void node(XPath xpath, String expression, Document doc) throws Exception {
    Node node = (Node) xpath.evaluate(expression, doc, XPathConstants.NODE);
  }

  // check if an XPath matches
  // evaluate a path expression as a boolean
  // does the response contain a Fault element anywhere
  void matches(XPath xpath, String expression, Document doc) throws Exception {
    boolean matches = (Boolean) xpath.evaluate(expression, doc, XPathConstants.BOOLEAN);
  }

  // get a number with XPath
  // evaluate a numeric expression on a Document
  // add up all prices using sum(//price)
  void number(XPath xpath, String expression, Document doc) throws Exception {
    double value = (Double) xpath.evaluate(expression, doc, XPathConstants.NUMBER);
  }

  // get a list of strings with XPath
  // collect the text of every node a path matches
  // read all the //book/@id values into a List
  void strings(XPath xpath, String expression, Document doc) throws Exception {
    List<String> values = new ArrayList<>();
    for (Node node : xpath.evaluateExpression(expression, doc, XPathNodes.class)) values.add(node.getTextContent());
  }

  // evaluate XPath relative to an element
  // query below a context node
  // inside my loop the XPath always returns the first record's value
  void relative(XPath xpath, Element context, String relativePath) throws Exception {
    String value = xpath.evaluate("./" + relativePath, context);
  }

  // compile an XPath expression
  // prepare a reusable XPathExpression
  // the same path is evaluated on thousands of documents
  void compile(String expression) throws Exception {
    XPathExpression compiled = XPathFactory.newInstance().newXPath().compile(expression);
  }

  // use variables in XPath
  // bind $name values through an XPathVariableResolver
  // pass user input to a query without XPath injection
  void variables(XPath xpath, Map<String, Object> variables) {
    xpath.setXPathVariableResolver(name -> variables.get(name.getLocalPart()));
  }

  // ignore namespaces in XPath
  // match elements by local-name()
  // my XPath finds nothing because of a default xmlns
  void localName(Document doc, String name) throws Exception {
    XPath xpath = XPathFactory.newInstance().newXPath();
    xpath.setXPathVariableResolver(variable -> name);
    NodeList nodes = (NodeList) xpath.evaluate("//*[local-name() = $name]", doc, XPathConstants.NODESET);
  }

  // find XML elements containing text
  // search a Document with XPath contains()
  // which tags mention a given word
  void containing(Document doc, String text) throws Exception {
    XPath xpath = XPathFactory.newInstance().newXPath();
    xpath.setXPathVariableResolver(variable -> text);
    NodeList nodes = (NodeList) xpath.evaluate("//*[text()[contains(., $text)]]", doc, XPathConstants.NODESET);
  }

  // update an XML value with XPath
  // set new text on every node a path selects
  // change /project/version in a loaded pom
  void update(XPath xpath, String expression, Document doc, String value) throws Exception {
    for (Node node : xpath.evaluateExpression(expression, doc, XPathNodes.class)) node.setTextContent(value);
  }

  // remove whitespace nodes from XML
  // strip blank text between the tags of a DOM
  // pretty printing leaves extra empty lines
  void stripBlank(Document doc) throws Exception {
    XPathNodes blanks = XPathFactory.newInstance().newXPath().evaluateExpression("//text()[normalize-space() = '']", doc, XPathNodes.class);
    for (Node blank : blanks) blank.getParentNode().removeChild(blank);
  }

  // remove empty XML elements
  // delete tags that have no content or attributes
  // drop things like <note/> before sending the document
  void stripEmpty(Document doc) throws Exception {
    XPathNodes empties = XPathFactory.newInstance().newXPath().evaluateExpression("/*//*[not(*) and not(@*) and normalize-space() = '']", doc, XPathNodes.class);
    for (Node empty : empties) empty.getParentNode().removeChild(empty);
  }

  // create a secure TransformerFactory
  // block external DTDs and stylesheets in XSLT
  // the security scan flags my Transformer for XXE
  void secureTransformer() throws Exception {
    TransformerFactory factory = TransformerFactory.newInstance();
    factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
    factory.setAttribute(XMLConstants.ACCESS_EXTERNAL_DTD, "");
    factory.setAttribute(XMLConstants.ACCESS_EXTERNAL_STYLESHEET, "");
  }

  // set the XML indent size
  // choose how many spaces a Transformer indents by
  // I want two spaces per level in my XML output
  void indent(Transformer transformer, int spaces) {
    transformer.setOutputProperty(OutputKeys.INDENT, "yes");
    transformer.setOutputProperty("{http://xml.apache.org/xslt}indent-amount", Integer.toString(spaces));
  }

  // set the XML output encoding
  // choose the charset that a Transformer writes
  // the receiver expects an ISO-8859-1 declaration
  void encoding(Transformer transformer, String encoding) {
    transformer.setOutputProperty(OutputKeys.ENCODING, encoding);
  }

  // write a DOCTYPE in XML output
  // set the public and system id on a Transformer
  // the DOCTYPE line disappears when I save my document
  void doctype(Transformer transformer, String publicId, String systemId) {
    transformer.setOutputProperty(OutputKeys.DOCTYPE_PUBLIC, publicId);
    transformer.setOutputProperty(OutputKeys.DOCTYPE_SYSTEM, systemId);
  }

  // output HTML from a Transformer
  // switch the XSLT output method to html
  // self-closed script tags break my generated page
  void html(Transformer transformer) {
    transformer.setOutputProperty(OutputKeys.METHOD, "html");
  }

  // output elements as CDATA
  // list the tags whose text a Transformer wraps in CDATA
  // keep the HTML in description unescaped when saving
  void cdata(Transformer transformer, List<String> tags) {
    transformer.setOutputProperty(OutputKeys.CDATA_SECTION_ELEMENTS, String.join(" ", tags));
  }

  // get an XSLT result as a string
  // run compiled Templates on a Document into text
  // render my XML as an HTML email body
  void xsltString(Templates templates, Document doc) throws Exception {
    StringWriter writer = new StringWriter();
    templates.newTransformer().transform(new DOMSource(doc), new StreamResult(writer));
    String output = writer.toString();
  }

  // transform XML into a DOM
  // capture XSLT output with a DOMResult
  // keep working on the transformed tree without reparsing
  void xsltDom(Transformer transformer, Document input) throws Exception {
    DOMResult result = new DOMResult();
    transformer.transform(new DOMSource(input), result);
    Document output = (Document) result.getNode();
  }

  // convert a string to an XML Source
  // wrap markup text in a StreamSource
  // passing my XML string gives a "no protocol" MalformedURLException
  void source(String xml) {
    Source source = new StreamSource(new StringReader(xml));
  }

  // resolve XSLT includes from the classpath
  // set a URIResolver that loads bundled stylesheets
  // xsl:import cannot find its file inside my jar
  void resolver(TransformerFactory factory, Class<?> owner) {
    factory.setURIResolver((href, base) -> {
      URL resource = owner.getResource(href);
      if (resource == null) throw new TransformerException("Missing stylesheet " + href);
      return new StreamSource(resource.toExternalForm());
    });
  }

  // load an XSD schema
  // compile a schema file once for repeated validation
  // get a Schema object from order.xsd
  void schema(File xsd) throws Exception {
    SchemaFactory factory = SchemaFactory.newInstance(XMLConstants.W3C_XML_SCHEMA_NS_URI);
    factory.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
    factory.setProperty(XMLConstants.ACCESS_EXTERNAL_SCHEMA, "file");
    Schema schema = factory.newSchema(xsd);
  }

  // combine several XSD files
  // build one Schema from multiple sources
  // my XML uses two namespaces, each with its own schema
  void schemas(SchemaFactory factory, List<File> xsds) throws Exception {
    Schema schema = factory.newSchema(xsds.stream().map(StreamSource::new).toArray(Source[]::new));
  }

  // validate a DOM against a schema
  // check an in-memory Document with a Validator
  // make sure the XML I built conforms before sending it
  void validateDom(Schema schema, Document doc) throws Exception {
    schema.newValidator().validate(new DOMSource(doc));
  }

  // collect all XML validation errors
  // keep validating after the first problem with an ErrorHandler
  // show the user every XSD violation at once
  void allErrors(Schema schema, File xml) throws Exception {
    List<SAXParseException> errors = new ArrayList<>();
    Validator validator = schema.newValidator();
    validator.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
    validator.setProperty(XMLConstants.ACCESS_EXTERNAL_SCHEMA, "");
    validator.setErrorHandler(new DefaultHandler() {
      @Override public void error(SAXParseException e) { errors.add(e); }
    });
    validator.validate(new StreamSource(xml));
  }

  // validate XML while parsing
  // attach a Schema to a DocumentBuilderFactory
  // check the XSD and build the DOM in a single pass
  void validatingParser(DocumentBuilderFactory factory, Schema schema) {
    factory.setNamespaceAware(true);
    factory.setSchema(schema);
  }

  // create a secure SAX parser
  // get a namespace-aware SAXParser that refuses DOCTYPEs
  // process untrusted XML with callbacks safely
  void saxParser() throws Exception {
    SAXParserFactory factory = SAXParserFactory.newInstance();
    factory.setNamespaceAware(true);
    factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
    SAXParser parser = factory.newSAXParser();
  }

  // read element text with SAX
  // write a handler that buffers characters until the end tag
  // characters() delivers my value in broken pieces
  void saxText(String tag, Consumer<String> consumer) {
    DefaultHandler handler = new DefaultHandler() {
      private final StringBuilder text = new StringBuilder();
      @Override public void startElement(String uri, String localName, String qName, Attributes attributes) { text.setLength(0); }
      @Override public void characters(char[] chars, int start, int length) { text.append(chars, start, length); }
      @Override public void endElement(String uri, String localName, String qName) {
        if (qName.equals(tag)) consumer.accept(text.toString());
      }
    };
  }

  // convert SAX attributes to a map
  // copy the Attributes passed to startElement
  // keep a tag's attribute values after the callback returns
  void saxAttributes(Attributes attributes) {
    Map<String, String> values = new LinkedHashMap<>();
    for (int i = 0; i < attributes.getLength(); i++) values.put(attributes.getQName(i), attributes.getValue(i));
  }

  // get line numbers with SAX
  // record where each element starts using a Locator
  // tell the user on which line a tag appears
  void saxLines(ObjIntConsumer<String> consumer) {
    DefaultHandler handler = new DefaultHandler() {
      private Locator locator;
      @Override public void setDocumentLocator(Locator documentLocator) { locator = documentLocator; }
      @Override public void startElement(String uri, String localName, String qName, Attributes attributes) {
        consumer.accept(qName, locator.getLineNumber());
      }
    };
  }

  // skip external entities with an EntityResolver
  // answer every external reference with empty input
  // FileNotFoundException for a DTD that I do not have
  void entityResolver(XMLReader reader) {
    reader.setEntityResolver((publicId, systemId) -> new InputSource(new StringReader("")));
  }

  // create a StAX reader
  // open an XMLStreamReader with DTDs disabled
  // pull-parse an XML file too big for DOM
  void staxReader(InputStream in) throws Exception {
    XMLInputFactory factory = XMLInputFactory.newFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    XMLStreamReader reader = factory.createXMLStreamReader(in);
  }

  // advance a StAX reader to an element
  // move an XMLStreamReader forward to a named start tag
  // fast-forward past the header to the first record
  void advance(XMLStreamReader reader, String name) throws Exception {
    boolean found = false;
    while (!found && reader.hasNext()) found = reader.next() == XMLStreamConstants.START_ELEMENT && reader.getLocalName().equals(name);
  }

  // skip an element with StAX
  // consume the current subtree of an XMLStreamReader
  // ignore an unknown tag and everything nested in it
  void skip(XMLStreamReader reader) throws Exception {
    for (int depth = 1; depth > 0; ) {
      int event = reader.next();
      if (event == XMLStreamConstants.START_ELEMENT) depth++;
      else if (event == XMLStreamConstants.END_ELEMENT) depth--;
    }
  }

  // get the root tag of a large XML file
  // read just the first element name with StAX
  // identify the document type without parsing all of it
  void rootName(XMLStreamReader reader) throws Exception {
    reader.nextTag();
    QName root = reader.getName();
  }

  // list all attributes with StAX
  // copy the current element's attributes from an XMLStreamReader
  // I do not know the attribute names in advance while streaming
  void staxAttributes(XMLStreamReader reader) {
    Map<String, String> attributes = new LinkedHashMap<>();
    for (int i = 0; i < reader.getAttributeCount(); i++) attributes.put(reader.getAttributeLocalName(i), reader.getAttributeValue(i));
  }

  // read a record's fields with StAX
  // map the simple child tags of the current element to their text
  // load one row at a time from a giant XML export
  void staxRecord(XMLStreamReader reader) throws Exception {
    Map<String, String> fields = new LinkedHashMap<>();
    while (reader.nextTag() == XMLStreamConstants.START_ELEMENT) fields.put(reader.getLocalName(), reader.getElementText());
  }

  // get the line number of a StAX reader
  // read the Location of an XMLStreamReader
  // say where in the streamed XML the bad value is
  void staxLine(XMLStreamReader reader) {
    int line = reader.getLocation().getLineNumber();
  }

  // convert the current StAX element to a DOM
  // load one subtree from an XMLStreamReader as a Node
  // use XPath on each record of a huge XML file
  void staxDom(XMLStreamReader reader) throws Exception {
    DOMResult result = new DOMResult();
    TransformerFactory.newInstance().newTransformer().transform(new StAXSource(reader), result);
    Node record = result.getNode().getFirstChild();
  }

  // read an attribute from a StartElement
  // get an attribute by name in the StAX event API
  // fetch the id of the tag that XMLEventReader just gave me
  void eventAttribute(StartElement element, String name) {
    Attribute attribute = element.getAttributeByName(new QName(name));
    String value = attribute == null ? null : attribute.getValue();
  }

  // strip comments from streamed XML
  // copy StAX events to a writer and filter some out
  // rewrite a large XML file without its remarks
  void copyEvents(XMLEventReader reader, XMLEventWriter writer) throws Exception {
    while (reader.hasNext()) {
      XMLEvent event = reader.nextEvent();
      if (event.getEventType() != XMLStreamConstants.COMMENT) writer.add(event);
    }
    writer.flush();
  }

  // create a StAX writer
  // open a UTF-8 XMLStreamWriter and write the declaration
  // start generating a big XML file without building a tree
  void staxWriter(OutputStream out) throws Exception {
    XMLStreamWriter writer = XMLOutputFactory.newFactory().createXMLStreamWriter(out, "UTF-8");
    writer.writeStartDocument("UTF-8", "1.0");
  }

  // write a text element with StAX
  // emit a start tag, escaped content and end tag
  // output <name>Tom &amp; Jerry</name> from an XMLStreamWriter
  void writeElement(XMLStreamWriter writer, String name, String text) throws Exception {
    writer.writeStartElement(name);
    writer.writeCharacters(text);
    writer.writeEndElement();
  }

  // write a self-closing element
  // emit an empty tag with attributes on an XMLStreamWriter
  // I want <item id="1"/> rather than separate open and close tags
  void writeEmpty(XMLStreamWriter writer, String name, Map<String, String> attributes) throws Exception {
    writer.writeEmptyElement(name);
    for (Map.Entry<String, String> attribute : attributes.entrySet()) writer.writeAttribute(attribute.getKey(), attribute.getValue());
  }

  // write a namespaced element with StAX
  // start a prefixed tag and declare its xmlns
  // XMLStreamWriter complains that the namespace is not bound to a prefix
  void writeNs(XMLStreamWriter writer, String prefix, String name, String namespace) throws Exception {
    writer.writeStartElement(prefix, name, namespace);
    writer.writeNamespace(prefix, namespace);
  }

  // write CDATA with StAX
  // emit a literal text section on an XMLStreamWriter
  // embed HTML in streamed XML without entity escaping
  void writeCdata(XMLStreamWriter writer, String text) throws Exception {
    writer.writeCData(text.replace("]]>", "]]]]><![CDATA[>"));
  }

  // finish a StAX document
  // close all open tags and flush an XMLStreamWriter
  // my generated XML file is cut off at the end
  void finish(XMLStreamWriter writer) throws Exception {
    writer.writeEndDocument();
    writer.flush();
    writer.close();
  }

  // create a QName
  // build a qualified XML name from namespace and local part
  // JAXB or JAX-WS asks me for a QName
  void qname(String namespace, String localPart) {
    QName name = new QName(namespace, localPart);
  }

  // convert an XMLGregorianCalendar to a LocalDate
  // take the year, month and day of an xs:date
  // use a birth date from a SOAP reply with java.time
  void xmlLocal(XMLGregorianCalendar value) {
    LocalDate date = LocalDate.of(value.getYear(), value.getMonth(), value.getDay());
  }

  // format an XMLGregorianCalendar
  // get the XML Schema text of a calendar value
  // how will this date look inside the SOAP message
  void formatCalendar(XMLGregorianCalendar value) {
    String text = value.toXMLFormat();
  }

  // remove the time zone from an XMLGregorianCalendar
  // leave the offset of an xs:dateTime undefined
  // get rid of the Z or +02:00 in marshalled dates
  void noZone(XMLGregorianCalendar value) {
    value.setTimezone(DatatypeConstants.FIELD_UNDEFINED);
  }

  // compare two XMLGregorianCalendar values
  // check if one xs:dateTime is earlier than another
  // the JAXB date type has no isBefore
  void compare(XMLGregorianCalendar first, XMLGregorianCalendar second) {
    boolean earlier = first.compare(second) == DatatypeConstants.LESSER;
  }

  // parse an XML duration
  // read an xs:duration with years and hours together
  // neither Period nor Duration accepts P1Y2M3DT4H
  void duration(String text) throws Exception {
    javax.xml.datatype.Duration duration = DatatypeFactory.newInstance().newDuration(text);
  }

  // remove nodes matching an XPath
  // delete the elements that a path selects
  // strip every //password tag before logging the XML
  void removeMatches(XPath xpath, String expression, Document doc) throws Exception {
    for (Node node : xpath.evaluateExpression(expression, doc, XPathNodes.class)) node.getParentNode().removeChild(node);
  }

  // select an element by id with XPath
  // query a Document for a matching id attribute
  // what is the XPath for the tag whose id is 42
  void byId(Document doc, String id) throws Exception {
    XPath xpath = XPathFactory.newInstance().newXPath();
    xpath.setXPathVariableResolver(variable -> id);
    Element element = (Element) xpath.evaluate("//*[@id = $id]", doc, XPathConstants.NODE);
  }

  // get the leaf elements of an XML document
  // select tags with no child tags using XPath
  // flatten an XML tree down to just its values
  void leaves(XPath xpath, Document doc) throws Exception {
    XPathNodes leaves = xpath.evaluateExpression("//*[not(*)]", doc, XPathNodes.class);
  }

  // get the position of an element among its siblings
  // count the preceding sibling tags with XPath
  // is this the first, second or third row in its parent
  void position(XPath xpath, Element element) throws Exception {
    int index = xpath.evaluateExpression("count(preceding-sibling::*)", element, Integer.class);
  }

  // evaluate a compiled XPath
  // run an XPathExpression on a node for a string result
  // apply my prepared path to the next document
  void runCompiled(XPathExpression expression, Node context) throws Exception {
    String value = expression.evaluateExpression(context, String.class);
  }

  // use a document's own prefixes in XPath
  // back a NamespaceContext with DOM lookups
  // Prefix must resolve to a namespace, although the XML declares it
  void documentPrefixes(XPath xpath, Document doc) {
    xpath.setNamespaceContext(new NamespaceContext() {
      @Override public String getNamespaceURI(String prefix) { return doc.lookupNamespaceURI(prefix.isEmpty() ? null : prefix); }
      @Override public String getPrefix(String namespace) { return doc.lookupPrefix(namespace); }
      @Override public Iterator<String> getPrefixes(String namespace) { return Optional.ofNullable(getPrefix(namespace)).stream().iterator(); }
    });
  }

  // write a DOM to a StAX writer
  // copy a Document into an XMLEventWriter with StAXResult
  // send a tree I built through my streaming XML output
  void domStax(Document doc, XMLEventWriter writer) throws Exception {
    TransformerFactory.newInstance().newTransformer().transform(new DOMSource(doc), new StAXResult(writer));
  }

  // check if an XML string is valid against a schema
  // get true or false from a Validator
  // I want a boolean rather than a SAXException for bad XML
  void isValid(Schema schema, String xml) throws Exception {
    Validator validator = schema.newValidator();
    validator.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
    validator.setProperty(XMLConstants.ACCESS_EXTERNAL_SCHEMA, "");
    boolean valid = true;
    try {
      validator.validate(new StreamSource(new StringReader(xml)));
    } catch (SAXException e) {
      valid = false;
    }
  }

  // load an XSD from the classpath
  // compile a bundled schema by its resource URL
  // xs:include fails when I pass the schema as a stream
  void schemaResource(SchemaFactory factory, Class<?> owner, String name) throws Exception {
    Schema schema = factory.newSchema(owner.getResource(name));
  }

  // count elements in a large XML file
  // tally start tags with a StAX reader
  // how many records are in a multi-gigabyte export
  void staxCount(XMLStreamReader reader, String name) throws Exception {
    long count = 0;
    while (reader.hasNext()) {
      if (reader.next() == XMLStreamConstants.START_ELEMENT && reader.getLocalName().equals(name)) count++;
    }
  }

  // get StAX text in one piece
  // enable coalescing on an XMLInputFactory
  // getText cuts my value off at an ampersand
  void staxCoalesce(XMLInputFactory factory) {
    factory.setProperty(XMLInputFactory.IS_COALESCING, true);
  }

  // declare namespaces automatically in StAX
  // turn on namespace repairing for an XMLOutputFactory
  // let the writer add xmlns attributes for me
  void repairing(XMLOutputFactory factory) {
    factory.setProperty(XMLOutputFactory.IS_REPAIRING_NAMESPACES, true);
  }

  // peek at the next XML event
  // look ahead in an XMLEventReader for a start tag
  // decide whether to hand the reader to JAXB without consuming anything
  void peek(XMLEventReader reader) throws Exception {
    boolean atStart = reader.hasNext() && reader.peek().isStartElement();
  }

  // convert an Instant to an XMLGregorianCalendar
  // make a UTC xs:dateTime from java.time
  // put the current timestamp into a SOAP request
  void instantXml(Instant instant) throws Exception {
    XMLGregorianCalendar value = DatatypeFactory.newInstance().newXMLGregorianCalendar(GregorianCalendar.from(instant.atZone(ZoneOffset.UTC)));
  }
}
