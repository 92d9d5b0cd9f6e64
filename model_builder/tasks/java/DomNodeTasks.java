import java.io.*;
import java.nio.charset.*;
import java.nio.file.*;
import java.util.*;
import java.util.function.*;
import java.util.stream.*;
import javax.xml.*;
import javax.xml.parsers.*;
import javax.xml.transform.*;
import javax.xml.transform.dom.*;
import javax.xml.transform.stream.*;
import org.w3c.dom.*;
import org.w3c.dom.ls.*;
import org.w3c.dom.traversal.*;
import org.xml.sax.*;
import org.xml.sax.helpers.*;

class DomNodeTasks {
  // parse XML from a byte array
  // build a DOM Document out of raw bytes
  // the message queue delivers XML as byte[]
  void parseBytes(byte[] xml) throws Exception {
    DocumentBuilderFactory factory = DocumentBuilderFactory.newInstance();
    factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
    Document doc = factory.newDocumentBuilder().parse(new ByteArrayInputStream(xml));
  }

  // parse XML with a specific encoding
  // override the charset on an InputSource
  // parsing fails with Invalid byte 2 of 3-byte UTF-8 sequence
  void parseEncoding(InputStream in, Charset charset) throws Exception {
    DocumentBuilderFactory factory = DocumentBuilderFactory.newInstance();
    factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
    Document doc = factory.newDocumentBuilder().parse(new InputSource(new InputStreamReader(in, charset)));
  }

  // ignore the DTD when parsing XML
  // allow a DOCTYPE but never load external files
  // the parser hangs trying to download a .dtd
  void ignoreDtd(DocumentBuilderFactory factory) throws Exception {
    factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
    factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
    factory.setFeature("http://xml.org/sax/features/external-general-entities", false);
    factory.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
  }

  // ignore comments when parsing XML
  // make a DocumentBuilderFactory drop comment nodes
  // #comment entries clutter my child lists
  void ignoreComments(DocumentBuilderFactory factory) {
    factory.setIgnoringComments(true);
  }

  // merge CDATA into text when parsing
  // enable coalescing on a DocumentBuilderFactory
  // an element's content is split across several text and CDATA nodes
  void coalesce(DocumentBuilderFactory factory) {
    factory.setCoalescing(true);
  }

  // check if a string is well-formed XML
  // test whether text parses as XML
  // is this payload valid markup or just garbage
  void wellFormed(String xml) throws Exception {
    SAXParserFactory factory = SAXParserFactory.newInstance();
    factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
    boolean wellFormed = true;
    try {
      factory.newSAXParser().parse(new InputSource(new StringReader(xml)), new DefaultHandler());
    } catch (SAXException e) {
      wellFormed = false;
    }
  }

  // stop the XML parser printing to stderr
  // install a quiet ErrorHandler on a DocumentBuilder
  // [Fatal Error] lines appear although I catch the exception
  void quiet(DocumentBuilder builder) {
    builder.setErrorHandler(new DefaultHandler());
  }

  // remove junk before the XML prolog
  // strip a BOM or whitespace ahead of the first tag
  // fix Content is not allowed in prolog
  void prolog(String xml) {
    String cleaned = xml.replaceFirst("^[^<]+", "");
  }

  // remove invalid XML characters
  // strip control codes that XML 1.0 forbids
  // the parser reports an invalid character such as Unicode 0x1A
  void invalidChars(String text) {
    String cleaned = text.replaceAll("[^\\t\\n\\r\\x20-\\uD7FF\\uE000-\\uFFFD\\x{10000}-\\x{10FFFF}]", "");
  }

  // get the root element
  // access the top-level Element of a DOM Document
  // where do I start navigating after parsing XML
  void root(Document doc) {
    Element root = doc.getDocumentElement();
  }

  // add a root element to a document
  // create the top-level tag of an empty DOM
  // begin building XML with an outer element
  void addRoot(Document doc, String name) {
    Element root = doc.createElement(name);
    doc.appendChild(root);
  }

  // find the first element with a tag name
  // get one descendant Element by name, or null
  // grab the title tag from my XML
  void firstByTag(Document doc, String tag) {
    Element element = (Element) doc.getElementsByTagName(tag).item(0);
  }

  // check if an XML element exists
  // test whether a tag occurs below an Element
  // NullPointerException when an optional tag is missing
  void hasTag(Element parent, String tag) {
    boolean present = parent.getElementsByTagName(tag).getLength() > 0;
  }

  // count XML elements by tag name
  // get the number of matching tags in a Document
  // how many item entries does the feed have
  void countTags(Document doc, String tag) {
    int count = doc.getElementsByTagName(tag).getLength();
  }

  // get the text of all elements with a tag
  // collect the values of repeated XML tags in a list
  // pull every email out of my XML document
  void texts(Document doc, String tag) {
    NodeList nodes = doc.getElementsByTagName(tag);
    List<String> values = IntStream.range(0, nodes.getLength()).mapToObj(i -> nodes.item(i).getTextContent()).collect(Collectors.toList());
  }

  // convert a NodeList to a List
  // copy DOM nodes into a Java collection
  // for-each does not compile on a NodeList
  void toList(NodeList nodes) {
    List<Node> list = IntStream.range(0, nodes.getLength()).mapToObj(nodes::item).collect(Collectors.toList());
  }

  // stream the elements of a NodeList
  // get a Stream of Element from DOM nodes
  // use filter and map on XML results without the #text entries
  void toStream(NodeList nodes) {
    Stream<Element> elements = IntStream.range(0, nodes.getLength()).mapToObj(nodes::item).filter(Element.class::isInstance).map(Element.class::cast);
  }

  // get direct children by tag name
  // find only the immediate child elements with a name
  // getElementsByTagName also returns nested matches
  void direct(Element parent, String tag) {
    List<Element> children = new ArrayList<>();
    for (Node child = parent.getFirstChild(); child != null; child = child.getNextSibling()) {
      if (child instanceof Element && child.getNodeName().equals(tag)) children.add((Element) child);
    }
  }

  // get the first child element
  // skip text nodes to reach an element's first tag
  // getFirstChild gives me whitespace instead of an element
  void firstChild(Element parent) {
    Element first = ((ElementTraversal) parent).getFirstElementChild();
  }

  // get the next sibling element
  // move to the following tag at the same level
  // getNextSibling returns #text
  void sibling(Node node) {
    Node next = node.getNextSibling();
    while (next != null && next.getNodeType() != Node.ELEMENT_NODE) next = next.getNextSibling();
  }

  // get the parent of an XML node
  // go one level up in the DOM
  // which tag encloses this element
  void parent(Node node) {
    Node parent = node.getParentNode();
  }

  // find an ancestor element by name
  // climb the DOM until a tag matches
  // which order does this deeply nested price belong to
  void ancestor(Node node, String tag) {
    Node ancestor = node.getParentNode();
    while (ancestor != null && !ancestor.getNodeName().equals(tag)) ancestor = ancestor.getParentNode();
  }

  // get the path of an XML node
  // build a slash-separated location from a node's ancestors
  // report an element as /config/server/port in an error message
  void path(Element element) {
    StringBuilder path = new StringBuilder();
    for (Node node = element; node instanceof Element; node = node.getParentNode()) path.insert(0, "/" + node.getNodeName());
  }

  // check if a node is an element
  // test a DOM node's type before casting
  // ClassCastException: DeferredTextImpl cannot be cast to Element
  void isElement(Node node) {
    boolean element = node.getNodeType() == Node.ELEMENT_NODE;
  }

  // get the tag name of an element
  // read what a DOM Element is called
  // which XML tag am I looking at in this loop
  void tagName(Element element) {
    String tag = element.getTagName();
  }

  // get an element name without its prefix
  // read the local name of a namespaced node
  // I want Body rather than soap:Body
  void localName(Node node) {
    String name = node.getLocalName();
  }

  // get the namespace of an XML node
  // read the namespace URI of a DOM element
  // which xmlns does this tag belong to
  void namespace(Node node) {
    String namespace = node.getNamespaceURI();
  }

  // resolve a namespace prefix
  // look up the URI bound to a prefix at a DOM node
  // what does xs stand for in this document
  void prefix(Node node, String prefix) {
    String namespace = node.lookupNamespaceURI(prefix);
  }

  // declare a namespace on an element
  // add an xmlns:prefix attribute in the DOM
  // define the prefix once on the root instead of on every tag
  void declare(Element element, String prefix, String namespace) {
    element.setAttributeNS(XMLConstants.XMLNS_ATTRIBUTE_NS_URI, "xmlns:" + prefix, namespace);
  }

  // set the schema location of an XML document
  // add xsi:schemaLocation to the root element
  // make my generated XML point to its XSD
  void schemaLocation(Element root, String namespace, String xsdUrl) {
    root.setAttributeNS(XMLConstants.W3C_XML_SCHEMA_INSTANCE_NS_URI, "xsi:schemaLocation", namespace + " " + xsdUrl);
  }

  // read a namespaced attribute
  // get an attribute by namespace URI and local name
  // fetch android:name or xlink:href whatever the prefix is
  void attributeNs(Element element, String namespace, String name) {
    String value = element.getAttributeNS(namespace, name);
  }

  // check if an XML element has an attribute
  // test for the presence of an attribute in the DOM
  // getAttribute returns an empty string for missing ones
  void hasAttribute(Element element, String name) {
    boolean present = element.hasAttribute(name);
  }

  // read an XML attribute as an int
  // parse a numeric attribute with a default
  // get port="8080" as a number
  void intAttribute(Element element, String name, int fallback) {
    int value = element.hasAttribute(name) ? Integer.parseInt(element.getAttribute(name).trim()) : fallback;
  }

  // get an attribute from a Node
  // read a named item of a node's attribute map
  // Node has no getAttribute method
  void nodeAttribute(Node node, String name) {
    Node attribute = node.hasAttributes() ? node.getAttributes().getNamedItem(name) : null;
    String value = attribute == null ? null : attribute.getNodeValue();
  }

  // copy attributes between elements
  // transfer all attributes of one DOM element to another
  // give the replacement tag the same settings as the old one
  void copyAttributes(Element source, Element target) {
    NamedNodeMap attributes = source.getAttributes();
    for (int i = 0; i < attributes.getLength(); i++) target.setAttributeNodeNS((Attr) target.getOwnerDocument().importNode(attributes.item(i), true));
  }

  // find an element by attribute value
  // search tags for one whose attribute matches
  // getElementById returns null for my id attribute
  void byAttribute(Document doc, String tag, String attribute, String value) {
    NodeList nodes = doc.getElementsByTagName(tag);
    Optional<Element> match = IntStream.range(0, nodes.getLength()).mapToObj(i -> (Element) nodes.item(i)).filter(element -> value.equals(element.getAttribute(attribute))).findFirst();
  }

  // get the trimmed text of a node
  // read an element's content without surrounding whitespace
  // getNodeValue returns null for my element
  void trimmed(Node node) {
    String text = node.getTextContent().strip();
  }

  // get an element's own text
  // read direct text nodes and leave out child elements
  // getTextContent includes the text of nested tags
  void ownText(Element element) {
    StringBuilder text = new StringBuilder();
    for (Node child = element.getFirstChild(); child != null; child = child.getNextSibling()) {
      if (child instanceof Text) text.append(child.getNodeValue());
    }
  }

  // convert XML children to a map
  // turn an element's child tags into name and text pairs
  // read a flat XML record as a HashMap
  void toMap(Element parent) {
    Map<String, String> values = new LinkedHashMap<>();
    for (Node child = parent.getFirstChild(); child != null; child = child.getNextSibling()) {
      if (child instanceof Element) values.put(child.getNodeName(), child.getTextContent());
    }
  }

  // convert a map to XML elements
  // append one child tag per map entry
  // write my key and value pairs as XML fields
  void fromMap(Element parent, Map<String, String> values) {
    values.forEach((name, value) -> parent.appendChild(parent.getOwnerDocument().createElement(name)).setTextContent(value));
  }

  // visit every element of an XML document
  // traverse all tags in document order
  // walk an XML tree of unknown structure without recursion
  void visitAll(Document doc, Consumer<Element> visitor) {
    NodeList all = doc.getElementsByTagName("*");
    for (int i = 0; i < all.getLength(); i++) visitor.accept((Element) all.item(i));
  }

  // read the comments in an XML document
  // iterate over comment nodes with a NodeIterator
  // extract what is written between <!-- and -->
  void comments(Document doc) {
    List<String> comments = new ArrayList<>();
    NodeIterator iterator = ((DocumentTraversal) doc).createNodeIterator(doc, NodeFilter.SHOW_COMMENT, null, false);
    for (Node node = iterator.nextNode(); node != null; node = iterator.nextNode()) comments.add(node.getNodeValue());
  }

  // add a comment to XML
  // append a DOM comment node to an element
  // put a "generated, do not edit" note in my output markup
  void addComment(Element parent, String text) {
    parent.appendChild(parent.getOwnerDocument().createComment(text));
  }

  // append text to an XML element
  // add a text node after the existing children
  // setTextContent wipes out the nested tags
  void appendText(Element element, String text) {
    element.appendChild(element.getOwnerDocument().createTextNode(text));
  }

  // add a processing instruction
  // insert an xml-stylesheet line before the root element
  // make browsers render my XML with an XSL file
  void instruction(Document doc, String href) {
    doc.insertBefore(doc.createProcessingInstruction("xml-stylesheet", "type=\"text/xsl\" href=\"" + href + "\""), doc.getDocumentElement());
  }

  // insert an XML node after another
  // place a new element right behind a sibling
  // the DOM has insertBefore but no insertAfter
  void after(Node reference, Node node) {
    reference.getParentNode().insertBefore(node, reference.getNextSibling());
  }

  // insert an XML node as the first child
  // prepend an element to its parent
  // put the newest entry at the top of the XML list
  void prepend(Element parent, Node node) {
    parent.insertBefore(node, parent.getFirstChild());
  }

  // move a node to another document
  // adopt a DOM node and attach it to a new parent
  // appendChild fails with WRONG_DOCUMENT_ERR
  void adopt(Element parent, Node node) {
    parent.appendChild(parent.getOwnerDocument().adoptNode(node));
  }

  // wrap an XML element in a new parent
  // surround a DOM node with another tag
  // nest an existing entry inside a group element
  void wrap(Element element, String wrapperName) {
    Element wrapper = element.getOwnerDocument().createElement(wrapperName);
    element.getParentNode().replaceChild(wrapper, element);
    wrapper.appendChild(element);
  }

  // unwrap an XML element
  // remove a tag but keep its children in place
  // get rid of a needless wrapper level in the DOM
  void unwrap(Element element) {
    Node parent = element.getParentNode();
    while (element.hasChildNodes()) parent.insertBefore(element.getFirstChild(), element);
    parent.removeChild(element);
  }

  // remove all children of an XML node
  // empty a DOM element
  // clear out everything between the opening and closing tag
  void clear(Node node) {
    while (node.hasChildNodes()) node.removeChild(node.getFirstChild());
  }

  // remove all elements with a tag name
  // delete each matching node from a Document
  // my removal loop skips every other XML element
  void removeAll(Document doc, String tag) {
    NodeList nodes = doc.getElementsByTagName(tag);
    for (int i = nodes.getLength() - 1; i >= 0; i--) nodes.item(i).getParentNode().removeChild(nodes.item(i));
  }

  // sort XML elements by an attribute
  // reorder the child tags of a DOM element
  // list the entries alphabetically by name in the saved XML
  void sort(Element parent, String attribute) {
    List<Element> children = new ArrayList<>();
    for (Node child = parent.getFirstChild(); child != null; child = child.getNextSibling()) {
      if (child instanceof Element) children.add((Element) child);
    }
    children.sort(Comparator.comparing(element -> element.getAttribute(attribute)));
    children.forEach(parent::appendChild);
  }

  // merge two XML documents
  // append the root's children of one DOM to another
  // combine the records of two XML files into one
  void merge(Document target, Document source) {
    for (Node child = source.getDocumentElement().getFirstChild(); child != null; child = child.getNextSibling()) {
      target.getDocumentElement().appendChild(target.importNode(child, true));
    }
  }

  // append an XML string to an element
  // parse a fragment and add it as child nodes
  // my inserted markup gets escaped as &lt; and &gt;
  void fragment(Element parent, String xml) throws Exception {
    DocumentBuilderFactory factory = DocumentBuilderFactory.newInstance();
    factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
    Element parsed = factory.newDocumentBuilder().parse(new InputSource(new StringReader(xml))).getDocumentElement();
    parent.appendChild(parent.getOwnerDocument().importNode(parsed, true));
  }

  // create a document from a node
  // make one element the root of a new DOM
  // extract the SOAP body payload as a standalone XML document
  void standalone(Element element) {
    Document doc = element.getOwnerDocument().getImplementation().createDocument(null, null, null);
    doc.appendChild(doc.importNode(element, true));
  }

  // copy an XML document
  // deep clone an entire DOM
  // fill in an XML template without changing the original
  void cloneDocument(Document doc) {
    Document copy = (Document) doc.cloneNode(true);
  }

  // normalize a DOM tree
  // merge adjacent text nodes under the root
  // one value is split into several text pieces after editing
  void normalize(Document doc) {
    doc.getDocumentElement().normalize();
  }

  // get the declared encoding of an XML document
  // read the charset named in the XML declaration
  // does the file's header say UTF-8 or ISO-8859-1
  void encoding(Document doc) {
    String encoding = doc.getXmlEncoding();
  }

  // remove standalone="no" from XML output
  // mark a Document as standalone before writing
  // the Transformer adds an unwanted attribute to the declaration
  void noStandalone(Document doc) {
    doc.setXmlStandalone(true);
  }

  // convert an XML node to a string
  // serialize one element without the declaration using LSSerializer
  // get the outer XML of a tag instead of [item: null]
  void outerXml(Element element) {
    LSSerializer serializer = ((DOMImplementationLS) element.getOwnerDocument().getImplementation()).createLSSerializer();
    serializer.getDomConfig().setParameter("xml-declaration", false);
    String xml = serializer.writeToString(element);
  }

  // get the inner XML of an element
  // serialize only the children of a DOM node
  // I need the nested markup like innerHTML, tags included
  void innerXml(Element element) {
    LSSerializer serializer = ((DOMImplementationLS) element.getOwnerDocument().getImplementation()).createLSSerializer();
    serializer.getDomConfig().setParameter("xml-declaration", false);
    StringBuilder xml = new StringBuilder();
    for (Node child = element.getFirstChild(); child != null; child = child.getNextSibling()) xml.append(serializer.writeToString(child));
  }

  // convert an XML document to a byte array
  // serialize a DOM into bytes
  // get my Document ready to sign or send as binary
  void toBytes(Document doc) throws Exception {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    TransformerFactory.newInstance().newTransformer().transform(new DOMSource(doc), new StreamResult(out));
    byte[] xml = out.toByteArray();
  }

  // print an XML document to the console
  // write a DOM to System.out
  // println only shows [#document: null]
  void print(Document doc) throws Exception {
    TransformerFactory.newInstance().newTransformer().transform(new DOMSource(doc), new StreamResult(System.out));
  }

  // check if an XML element has child elements
  // test whether a DOM element is a leaf
  // hasChildNodes is true even when there is only text
  void leaf(Element element) {
    boolean hasChildren = element.getElementsByTagName("*").getLength() > 0;
  }

  // count the child elements of a node
  // get the number of direct sub-tags, ignoring whitespace
  // getChildNodes().getLength() is about twice what I expect
  void childCount(Element element) {
    int count = ((ElementTraversal) element).getChildElementCount();
  }

  // get the last child element
  // reach the final sub-tag of a DOM element
  // find the most recently appended entry in my XML
  void lastChild(Element parent) {
    Element last = ((ElementTraversal) parent).getLastElementChild();
  }

  // get the previous sibling element
  // move to the preceding tag at the same level
  // find the label that comes right before this XML value
  void previous(Node node) {
    Node previous = node.getPreviousSibling();
    while (previous != null && previous.getNodeType() != Node.ELEMENT_NODE) previous = previous.getPreviousSibling();
  }

  // get the document of an XML node
  // reach the owning Document from an element
  // I need createElement but only have a Node
  void owner(Node node) {
    Document doc = node.getOwnerDocument();
  }

  // get the depth of an XML element
  // count the ancestors of a DOM node
  // how many levels down is this tag nested
  void depth(Element element) {
    int depth = 0;
    for (Node node = element.getParentNode(); node instanceof Element; node = node.getParentNode()) depth++;
  }

  // read an optional XML value
  // get a child tag's text or a default when it is absent
  // some records have no phone element
  void optionalText(Element parent, String tag, String fallback) {
    Node node = parent.getElementsByTagName(tag).item(0);
    String value = node == null ? fallback : node.getTextContent();
  }

  // read an XML element as a number
  // parse the text of a DOM node into an int
  // get 42 from <count> 42 </count>
  void intText(Node node) {
    int value = Integer.parseInt(node.getTextContent().strip());
  }

  // check if an XML element is nil
  // read the xsi:nil attribute
  // tell a null from an empty string in a SOAP reply
  void nil(Element element) {
    boolean nil = element.getAttributeNS(XMLConstants.W3C_XML_SCHEMA_INSTANCE_NS_URI, "nil").matches("true|1");
  }

  // list the distinct tag names in an XML document
  // collect every element name used in a DOM
  // explore an unfamiliar XML file's vocabulary
  void tagNames(Document doc) {
    NodeList all = doc.getElementsByTagName("*");
    Set<String> names = new TreeSet<>();
    for (int i = 0; i < all.getLength(); i++) names.add(all.item(i).getNodeName());
  }

  // read key and value attributes into a map
  // index repeated XML tags by one attribute
  // load entries like <add key="a" value="1"/> as settings
  void attributePairs(NodeList nodes, String keyAttribute, String valueAttribute) {
    Map<String, String> settings = new LinkedHashMap<>();
    for (int i = 0; i < nodes.getLength(); i++) {
      Element element = (Element) nodes.item(i);
      settings.put(element.getAttribute(keyAttribute), element.getAttribute(valueAttribute));
    }
  }

  // convert a list to XML elements
  // append one repeated tag for each string
  // output my names as a series of item tags
  void fromList(Element parent, String tag, List<String> values) {
    for (String value : values) parent.appendChild(parent.getOwnerDocument().createElement(tag)).setTextContent(value);
  }

  // get or create a child element
  // find a tag under a parent and add it when missing
  // make sure the settings section exists before I fill it
  void getOrCreate(Element parent, String tag) {
    Node child = parent.getFirstChild();
    while (child != null && !child.getNodeName().equals(tag)) child = child.getNextSibling();
    Element element = (Element) (child != null ? child : parent.appendChild(parent.getOwnerDocument().createElement(tag)));
  }

  // rename an XML attribute
  // change an attribute's name and keep its value
  // migrate colour="red" to color="red"
  void renameAttribute(Element element, String oldName, String newName) {
    Attr attribute = element.getAttributeNode(oldName);
    if (attribute != null) element.getOwnerDocument().renameNode(attribute, null, newName);
  }

  // mark an XML attribute as an ID
  // register an identifier attribute with setIdAttribute
  // XML signature validation cannot resolve the element with that ID
  void idAttribute(Element element, String name) {
    element.setIdAttribute(name, true);
  }

  // embed binary data in XML
  // set an element's text to Base64
  // include a file attachment in my XML message
  void binary(Element element, byte[] data) {
    element.setTextContent(Base64.getEncoder().encodeToString(data));
  }

  // read the DOCTYPE of an XML document
  // get the system id from a DocumentType
  // which DTD does this file refer to
  void doctype(Document doc) {
    DocumentType doctype = doc.getDoctype();
    String systemId = doctype == null ? null : doctype.getSystemId();
  }
}
