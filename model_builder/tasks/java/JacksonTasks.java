import com.fasterxml.jackson.annotation.*;
import com.fasterxml.jackson.core.*;
import com.fasterxml.jackson.core.json.*;
import com.fasterxml.jackson.core.type.*;
import com.fasterxml.jackson.core.util.*;
import com.fasterxml.jackson.databind.*;
import com.fasterxml.jackson.databind.json.*;
import com.fasterxml.jackson.databind.module.*;
import com.fasterxml.jackson.databind.node.*;
import com.fasterxml.jackson.databind.ser.impl.*;
import com.fasterxml.jackson.databind.ser.std.*;
import com.fasterxml.jackson.databind.util.*;
import java.io.*;
import java.math.*;
import java.net.http.*;
import java.nio.file.*;
import java.text.*;
import java.time.*;
import java.util.*;
import java.util.function.*;
import java.util.stream.*;

class JacksonTasks {
  // convert an object to JSON
  // serialize a POJO to a JSON string with Jackson
  // what is the Java equivalent of JSON.stringify
  // turn my bean into json text using ObjectMapper
  void toJson(Object value) throws Exception {
    String json = new ObjectMapper().writeValueAsString(value);
  }

  // parse JSON into an object
  // deserialize a JSON string to a POJO with Jackson
  // I have a json response and want an instance of my User class
  // map json text onto a class using ObjectMapper
  <T> void fromJson(String json, Class<T> type) throws Exception {
    T value = new ObjectMapper().readValue(json, type);
  }

  // parse a JSON string
  // read JSON text into a Jackson JsonNode tree
  // how do I look inside json without writing a class for it
  // convert a String to a JsonNode
  void parseTree(String json) throws Exception {
    JsonNode root = new ObjectMapper().readTree(json);
  }

  // convert JSON to a map
  // deserialize a JSON object into a HashMap with Jackson
  // get the keys and values out of {"a":1,"b":2}
  // parse json text as Map<String, Object>
  void toMap(String json) throws Exception {
    Map<String, Object> map = new ObjectMapper().readValue(json, new TypeReference<Map<String, Object>>() {});
  }

  // convert a map to JSON
  // serialize a HashMap as a JSON object with Jackson
  // turn my key/value pairs into {"name":"Ann"} text
  void mapToJson(ObjectMapper mapper, Map<String, Object> map) throws Exception {
    String json = mapper.writeValueAsString(map);
  }

  // parse a JSON array into a list of objects
  // deserialize JSON to a List of POJOs with Jackson
  // I get LinkedHashMap cannot be cast to my class when reading an array
  // read [{...},{...}] as a typed list
  <T> void toList(ObjectMapper mapper, String json, Class<T> type) throws Exception {
    List<T> items = mapper.readerForListOf(type).readValue(json);
  }

  // parse a JSON array of strings
  // read JSON into a List<String> with a Jackson TypeReference
  // turn the text ["a","b","c"] into a Java list
  void toStrings(ObjectMapper mapper, String json) throws Exception {
    List<String> values = mapper.readValue(json, new TypeReference<List<String>>() {});
  }

  // parse JSON into a list of maps
  // read an array of JSON objects as generic rows with Jackson
  // load json records when I have no class for them
  void toRows(ObjectMapper mapper, String json) throws Exception {
    List<Map<String, Object>> rows = mapper.readValue(json, new TypeReference<List<Map<String, Object>>>() {});
  }

  // parse JSON into a Java array
  // deserialize a JSON list as a typed array with Jackson
  // I want User[] from a json response
  <T> void toArray(ObjectMapper mapper, String json, Class<T> type) throws Exception {
    T[] items = mapper.readerForArrayOf(type).readValue(json);
  }

  // parse JSON into a map of objects
  // deserialize JSON with dynamic keys to typed values with Jackson
  // my json is keyed by ID and each value is a Product
  <T> void toTypedMap(ObjectMapper mapper, String json, Class<T> type) throws Exception {
    Map<String, T> byKey = mapper.readerForMapOf(type).readValue(json);
  }

  // parse JSON into a generic type
  // deserialize a parameterized wrapper with a Jackson JavaType
  // how do I read ApiResponse<User> when the classes are known only at runtime
  <T> void toGeneric(ObjectMapper mapper, String json, Class<?> wrapper, Class<?> content) throws Exception {
    JavaType type = mapper.getTypeFactory().constructParametricType(wrapper, content);
    T value = mapper.readValue(json, type);
  }

  // read a JSON file into an object
  // load a POJO from disk with Jackson
  // populate my Config class from settings.json
  <T> void readFile(ObjectMapper mapper, Path path, Class<T> type) throws Exception {
    T value = mapper.readValue(path.toFile(), type);
  }

  // read a JSON file
  // load a file as a Jackson JsonNode tree
  // open data.json and browse its fields
  void readFileTree(ObjectMapper mapper, Path path) throws Exception {
    JsonNode root = mapper.readTree(path.toFile());
  }

  // read JSON from an input stream
  // deserialize an InputStream to a POJO with Jackson
  // bind a request body to my class without making a String first
  <T> void readStream(ObjectMapper mapper, InputStream input, Class<T> type) throws Exception {
    T value = mapper.readValue(input, type);
  }

  // read a JSON resource from the classpath
  // load a bundled JSON file as a JsonNode with Jackson
  // use a fixture from src/test/resources as json
  void readResource(ObjectMapper mapper, Class<?> owner, String name) throws Exception {
    JsonNode root;
    try (InputStream input = owner.getResourceAsStream(name)) {
      root = mapper.readTree(input);
    }
  }

  // parse an HTTP response as JSON
  // read an HttpResponse body into a Jackson tree
  // get at the fields that the REST API returned
  void readResponse(ObjectMapper mapper, HttpResponse<String> response) throws Exception {
    JsonNode body = mapper.readTree(response.body());
  }

  // write an object to a JSON file
  // save a POJO to disk as indented JSON with Jackson
  // persist my settings in config.json
  void writeFile(ObjectMapper mapper, Path path, Object value) throws Exception {
    mapper.writerWithDefaultPrettyPrinter().writeValue(path.toFile(), value);
  }

  // write JSON to an output stream
  // serialize a value straight to an OutputStream with Jackson
  // send my object as the json body of a servlet response
  void writeStream(ObjectMapper mapper, OutputStream output, Object value) throws Exception {
    mapper.writeValue(output, value);
  }

  // convert an object to JSON bytes
  // serialize a value to a UTF-8 byte array with Jackson
  // I need a byte[] json payload for a Kafka message
  void toBytes(ObjectMapper mapper, Object value) throws Exception {
    byte[] bytes = mapper.writeValueAsBytes(value);
  }

  // pretty print an object as JSON
  // serialize a POJO with indentation using Jackson
  // my json output is one long unreadable line
  void pretty(ObjectMapper mapper, Object value) throws Exception {
    String json = mapper.writerWithDefaultPrettyPrinter().writeValueAsString(value);
  }

  // pretty print a JSON string
  // reformat JSON text with indentation using Jackson
  // beautify a compact json response for the log
  void prettyText(String json) throws Exception {
    String pretty = new ObjectMapper().readTree(json).toPrettyString();
  }

  // minify a JSON string
  // strip the whitespace from JSON text with Jackson
  // squeeze formatted json onto one line
  void minify(ObjectMapper mapper, String json) throws Exception {
    String compact = mapper.readTree(json).toString();
  }

  // indent JSON with four spaces
  // customize Jackson's DefaultPrettyPrinter indentation
  // pretty json output keeps array elements on one line and indents by two
  void indent(ObjectMapper mapper, Object value) throws Exception {
    DefaultIndenter indenter = new DefaultIndenter("    ", "\n");
    DefaultPrettyPrinter printer = new DefaultPrettyPrinter().withObjectIndenter(indenter).withArrayIndenter(indenter);
    String json = mapper.writer(printer).writeValueAsString(value);
  }

  // check if a string is valid JSON
  // validate JSON syntax with Jackson
  // is this text well-formed json or garbage
  void isValid(ObjectMapper mapper, String json) {
    boolean valid;
    try {
      valid = !mapper.reader().with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS).readTree(json).isMissingNode();
    } catch (JsonProcessingException e) {
      valid = false;
    }
  }

  // compare two JSON strings
  // test JSON documents for equality as Jackson trees
  // are these payloads the same apart from key order and spacing
  void sameJson(ObjectMapper mapper, String first, String second) throws Exception {
    boolean same = mapper.readTree(first).equals(mapper.readTree(second));
  }

  // convert an object to a map with Jackson
  // turn a POJO's properties into Map entries via convertValue
  // I need my bean's field names and values as key/value pairs
  void pojoToMap(ObjectMapper mapper, Object value) {
    Map<String, Object> map = mapper.convertValue(value, new TypeReference<Map<String, Object>>() {});
  }

  // convert a map to an object with Jackson
  // bind Map entries to a POJO via convertValue
  // I have a LinkedHashMap and need an instance of my class
  <T> void mapToPojo(ObjectMapper mapper, Map<String, Object> map, Class<T> type) {
    T value = mapper.convertValue(map, type);
  }

  // convert a JsonNode to an object
  // bind a Jackson tree to a POJO with treeToValue
  // map just one part of the parsed json onto my class
  <T> void treeToPojo(ObjectMapper mapper, JsonNode node, Class<T> type) throws Exception {
    T value = mapper.treeToValue(node, type);
  }

  // convert an object to a JsonNode
  // turn a POJO or Map into a Jackson tree with valueToTree
  // get editable json from my bean without going through a string
  void pojoToTree(ObjectMapper mapper, Object value) {
    JsonNode node = mapper.valueToTree(value);
  }

  // convert a JsonNode array to a list of objects
  // bind an ArrayNode to a typed List with Jackson
  // the "results" node should become List<Item>
  <T> void treeToList(ObjectMapper mapper, JsonNode array, Class<T> type) {
    List<T> items = mapper.convertValue(array, mapper.getTypeFactory().constructCollectionType(List.class, type));
  }

  // convert a JsonNode to a string
  // render a Jackson tree as readable JSON text
  // asText returns an empty string for my object node
  void treeText(JsonNode node) {
    String json = node.toPrettyString();
  }

  // deep copy an object with Jackson
  // clone a POJO by a JSON round trip
  // duplicate a nested bean that is not Serializable
  <T> void deepCopy(ObjectMapper mapper, T value, Class<T> type) throws Exception {
    T copy = mapper.readValue(mapper.writeValueAsBytes(value), type);
  }

  // update an existing object from JSON
  // apply partial JSON to a POJO with Jackson's readerForUpdating
  // a PATCH request should change only the fields that were sent
  <T> void update(ObjectMapper mapper, T target, String json) throws Exception {
    mapper.readerForUpdating(target).readValue(json);
  }

  // get a string field from JSON
  // read a text property of a Jackson JsonNode
  // my json value comes back with quotes around it
  // extract "name" from the parsed response
  void textField(JsonNode node, String field) {
    String value = node.path(field).asText();
  }

  // get a JSON field with a default value
  // read an optional JsonNode property with a fallback in Jackson
  // NullPointerException when the key is absent from the json
  void textDefault(JsonNode node, String field, String fallback) {
    String value = node.path(field).asText(fallback);
  }

  // get an int field from JSON
  // read an integer property of a Jackson JsonNode
  // pull the number out of {"age": 42}
  void intField(JsonNode node, String field) {
    int value = node.path(field).asInt();
  }

  // get a long field from JSON
  // read a 64-bit property of a Jackson JsonNode
  // the timestamp in my json overflows an int
  void longField(JsonNode node, String field) {
    long value = node.path(field).asLong();
  }

  // get a double field from JSON
  // read a floating point property of a Jackson JsonNode
  // pull the latitude out of {"lat": 51.5}
  void doubleField(JsonNode node, String field) {
    double value = node.path(field).asDouble();
  }

  // get a boolean field from JSON
  // read a true/false property of a Jackson JsonNode
  // did the response say "success": true
  void booleanField(JsonNode node, String field) {
    boolean value = node.path(field).asBoolean();
  }

  // get a BigDecimal from JSON
  // read a numeric JsonNode property as a decimal in Jackson
  // take a money amount out of parsed json
  void decimalField(JsonNode node, String field) {
    BigDecimal value = node.path(field).decimalValue();
  }

  // get binary data from a JSON field
  // decode a base64 JsonNode property to bytes with Jackson
  // the API embeds a file's content in its json
  void binaryField(JsonNode node, String field) throws Exception {
    byte[] data = node.path(field).binaryValue();
  }

  // extract one value from a JSON string
  // parse JSON text and read a single key with Jackson
  // I only need access_token from this response body
  void oneValue(String json, String field) throws Exception {
    String value = new ObjectMapper().readTree(json).path(field).asText();
  }

  // get a nested JSON value
  // navigate a Jackson tree with a JSON Pointer
  // reach /user/address/city without null checks
  void pointer(JsonNode root, String pointer) {
    JsonNode value = root.at(pointer);
  }

  // get a required JSON field
  // read a JsonNode property and fail if absent in Jackson
  // throw a clear error when the payload lacks a key
  void required(JsonNode node, String field) {
    JsonNode value = node.required(field);
  }

  // check if a JSON key exists
  // test whether a Jackson JsonNode has a field
  // does the response contain "error"
  void has(JsonNode node, String field) {
    boolean present = node.has(field);
  }

  // check if a JSON field is present and not null
  // use hasNonNull on a Jackson JsonNode
  // has returns true even though the json value is null
  void hasNonNull(JsonNode node, String field) {
    boolean hasValue = node.hasNonNull(field);
  }

  // check if a JsonNode is null or missing
  // detect NullNode and MissingNode in Jackson
  // comparing the result of path() with null never matches
  void absent(JsonNode node) {
    boolean absent = node == null || node.isNull() || node.isMissingNode();
  }

  // check if a JsonNode is an array
  // tell a JSON list from an object in Jackson
  // the API sometimes returns [] and sometimes {}
  void isArray(JsonNode node) {
    boolean array = node.isArray();
  }

  // get the type of a JSON value
  // read the JsonNodeType of a Jackson node
  // is this json field a string, a number or an object
  void nodeType(JsonNode node) {
    JsonNodeType type = node.getNodeType();
  }

  // get the length of a JSON array
  // count the elements under a JsonNode field with Jackson
  // how many entries are in "items" in the response
  void arrayLength(JsonNode node, String field) {
    int count = node.path(field).size();
  }

  // get an element of a JSON array
  // read a nested Jackson array node by index
  // take the first entry of "results" in the response
  void element(JsonNode node, String field, int index) {
    JsonNode element = node.path(field).path(index);
  }

  // loop over a JSON array
  // iterate the elements of a JsonNode field with Jackson
  // process each entry of "users" in the response
  void eachElement(JsonNode root, String field, Consumer<JsonNode> action) {
    for (JsonNode element : root.path(field)) {
      action.accept(element);
    }
  }

  // iterate over the keys and values of a JSON object
  // loop through the fields of a Jackson JsonNode
  // walk json properties whose names I do not know
  void eachField(JsonNode node, BiConsumer<String, JsonNode> action) {
    node.fields().forEachRemaining(field -> action.accept(field.getKey(), field.getValue()));
  }

  // get all keys of a JSON object
  // list the field names of a Jackson JsonNode
  // which properties does this json have
  void keys(JsonNode node) {
    List<String> keys = new ArrayList<>();
    node.fieldNames().forEachRemaining(keys::add);
  }

  // collect one field from each object in a JSON array
  // pluck a property from the elements of a Jackson array node
  // get all the ids out of [{"id":"a"},{"id":"b"}]
  void pluck(JsonNode array, String field) {
    List<String> values = new ArrayList<>();
    for (JsonNode element : array) {
      values.add(element.path(field).asText());
    }
  }

  // filter a JSON array by a field value
  // stream a Jackson array node and keep the matching objects
  // find the json entries whose status is "active"
  void filter(JsonNode array, String field, String value) {
    List<JsonNode> matches = StreamSupport.stream(array.spliterator(), false)
        .filter(element -> value.equals(element.path(field).asText()))
        .collect(Collectors.toList());
  }

  // sort a JSON array by a field
  // reorder the objects of a Jackson ArrayNode
  // put my json records in order of name
  void sortArray(ArrayNode array, String field) {
    List<JsonNode> elements = new ArrayList<>();
    array.forEach(elements::add);
    elements.sort(Comparator.comparing(element -> element.path(field).asText()));
    array.removeAll().addAll(elements);
  }

  // find a key anywhere in JSON
  // search a Jackson tree recursively with findValue
  // I do not know how deep "email" is nested
  void findValue(JsonNode root, String field) {
    JsonNode value = root.findValue(field);
  }

  // find all values of a key in nested JSON
  // gather every occurrence of a field with Jackson's findValuesAsText
  // list each "url" at any level of the document
  void findValues(JsonNode root, String field) {
    List<String> values = root.findValuesAsText(field);
  }

  // find the JSON objects that contain a key
  // get the parents of a field in a Jackson tree
  // which nested json nodes have a "price"
  void findParents(JsonNode root, String field) {
    List<JsonNode> owners = root.findParents(field);
  }

  // flatten nested JSON into a map
  // list every leaf of a Jackson tree under its pointer path
  // turn {"a":{"b":1}} into /a/b = 1
  void flatten(JsonNode root) {
    Map<String, String> flat = new TreeMap<>();
    try (JsonParser parser = root.traverse()) {
      while (parser.nextToken() != null) {
        if (parser.currentToken().isScalarValue()) {
          flat.put(parser.getParsingContext().pathAsPointer().toString(), parser.getText());
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  // create a JSON object
  // build a Jackson ObjectNode with a property
  // put together {"name":"Ann"} without string concatenation
  void createObject(ObjectMapper mapper, String key, String value) {
    ObjectNode node = mapper.createObjectNode();
    node.put(key, value);
  }

  // create a JSON array
  // build a Jackson ArrayNode from strings
  // assemble ["red","green"] in code
  void createArray(ObjectMapper mapper, List<String> values) {
    ArrayNode array = mapper.createArrayNode();
    values.forEach(array::add);
  }

  // create an empty JSON object without a mapper
  // get a new ObjectNode from Jackson's JsonNodeFactory
  // I need {} as a node and have no ObjectMapper at hand
  void emptyObject() {
    ObjectNode node = JsonNodeFactory.instance.objectNode();
  }

  // set a field in a JsonNode
  // add or change a property by casting to Jackson's ObjectNode
  // my parsed json has no put method
  void setField(JsonNode node, String field, String value) {
    ((ObjectNode) node).put(field, value);
  }

  // modify a value in a JSON string
  // parse, update one key and reserialize with Jackson
  // change "status" in json text and leave the rest alone
  void editText(ObjectMapper mapper, String json, String field, String value) throws Exception {
    ObjectNode root = (ObjectNode) mapper.readTree(json);
    root.put(field, value);
    String updated = mapper.writeValueAsString(root);
  }

  // add a nested object to JSON
  // create a child ObjectNode with Jackson's putObject
  // build an "address": {...} section inside my payload
  void putObject(ObjectNode parent, String field) {
    ObjectNode child = parent.putObject(field);
  }

  // add an array field to a JSON object
  // fill a nested list with Jackson's putArray
  // include "tags": ["a","b"] in my payload
  void putArray(ObjectNode parent, String field, List<String> values) {
    ArrayNode array = parent.putArray(field);
    values.forEach(array::add);
  }

  // embed an object in a JSON node
  // set an ObjectNode property to a serialized POJO with Jackson
  // wrap my bean under a "data" key
  void embed(ObjectMapper mapper, ObjectNode parent, String field, Object value) {
    parent.set(field, mapper.valueToTree(value));
  }

  // set a JSON field to null
  // write an explicit null in a Jackson ObjectNode
  // put(key, null) is ambiguous when building json
  void putNull(ObjectNode node, String field) {
    node.putNull(field);
  }

  // append an object to a JSON array
  // add a new element to a Jackson ArrayNode with addObject
  // push another {"id":...} record onto the list node
  void addObject(ArrayNode array, String key, String value) {
    array.addObject().put(key, value);
  }

  // append to an array in a JSON file
  // add a record to a stored JSON list with Jackson
  // saving a new entry overwrites the earlier ones in users.json
  void appendFile(ObjectMapper mapper, File file, Object item) throws Exception {
    ArrayNode array = file.length() > 0 ? (ArrayNode) mapper.readTree(file) : mapper.createArrayNode();
    array.addPOJO(item);
    mapper.writeValue(file, array);
  }

  // remove a field from JSON
  // delete a property of a Jackson JsonNode
  // drop "password" from the payload before logging
  void removeField(JsonNode node, String field) {
    ((ObjectNode) node).remove(field);
  }

  // remove a key at every level of JSON
  // delete a field from nested objects of a Jackson tree
  // strip all the "id" properties throughout a document
  void removeDeep(JsonNode root, String field) {
    for (List<JsonNode> owners = root.findParents(field); !owners.isEmpty(); owners = root.findParents(field)) {
      owners.forEach(owner -> ((ObjectNode) owner).remove(field));
    }
  }

  // keep only some fields of a JSON object
  // retain a whitelist of properties in a Jackson ObjectNode
  // trim the response down to id and name
  void retain(ObjectNode node, Collection<String> fields) {
    node.retain(fields);
  }

  // remove null values from a JSON object
  // drop the NullNode properties of a Jackson ObjectNode
  // clean "x": null entries out of parsed json
  void dropNulls(ObjectNode node) {
    for (Iterator<JsonNode> values = node.elements(); values.hasNext(); ) {
      if (values.next().isNull()) {
        values.remove();
      }
    }
  }

  // rename a JSON key
  // move a value to a new field name in a Jackson ObjectNode
  // change "userName" to "login" in the payload
  void rename(ObjectNode node, String oldName, String newName) {
    if (node.has(oldName)) {
      node.set(newName, node.remove(oldName));
    }
  }

  // merge two JSON objects
  // copy the top-level fields of one Jackson ObjectNode into another
  // combine {"a":1} and {"b":2} into one
  void merge(ObjectNode target, ObjectNode source) {
    target.setAll(source);
  }

  // deep merge two JSON documents
  // overlay nested JsonNode trees with Jackson's updating reader
  // apply overrides to a default config without losing inner keys
  void deepMerge(ObjectMapper mapper, JsonNode defaults, JsonNode overrides) throws Exception {
    JsonNode merged = mapper.readerForUpdating(defaults.deepCopy()).readValue(overrides);
  }

  // copy a JsonNode
  // clone a Jackson tree with deepCopy
  // editing my json also changes the original
  void copyNode(JsonNode node) {
    JsonNode copy = node.deepCopy();
  }

  // ignore unknown JSON properties
  // turn off FAIL_ON_UNKNOWN_PROPERTIES in Jackson
  // UnrecognizedPropertyException: field not marked as ignorable
  // the API added a field and my parsing broke
  void ignoreUnknown(ObjectMapper mapper) {
    mapper.disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
  }

  // omit null fields from JSON
  // set Jackson's serialization inclusion to NON_NULL
  // my output is full of "field": null
  void omitNulls(ObjectMapper mapper) {
    mapper.setSerializationInclusion(JsonInclude.Include.NON_NULL);
  }

  // omit empty values from JSON
  // set Jackson's serialization inclusion to NON_EMPTY
  // leave [] and "" out of the output
  void omitEmpty(ObjectMapper mapper) {
    mapper.setSerializationInclusion(JsonInclude.Include.NON_EMPTY);
  }

  // use snake_case JSON keys
  // set Jackson's property naming strategy to underscores
  // map first_name onto firstName without annotations
  void snake(ObjectMapper mapper) {
    mapper.setPropertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE);
  }

  // always indent JSON output
  // enable INDENT_OUTPUT on a Jackson mapper
  // make pretty printing the default everywhere
  void indentAlways(ObjectMapper mapper) {
    mapper.enable(SerializationFeature.INDENT_OUTPUT);
  }

  // write JSON dates as ISO strings
  // disable WRITE_DATES_AS_TIMESTAMPS in Jackson
  // my Date is serialized as a number like 1700000000000
  void isoDates(ObjectMapper mapper) {
    mapper.disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS);
  }

  // set the JSON date format
  // give a Jackson mapper a pattern for Date fields
  // Cannot deserialize java.util.Date from "2024-03-15 10:00:00"
  void dateFormat(ObjectMapper mapper, String pattern) {
    mapper.setDateFormat(new SimpleDateFormat(pattern));
  }

  // set the time zone for JSON dates
  // change the zone that a Jackson mapper uses
  // serialized times are in UTC and a few hours off
  void zone(ObjectMapper mapper, ZoneId zone) {
    mapper.setTimeZone(TimeZone.getTimeZone(zone));
  }

  // register all Jackson modules on the classpath
  // auto-discover JavaTimeModule and other ObjectMapper extensions
  // Java 8 date/time type LocalDateTime not supported by default
  void modules(ObjectMapper mapper) {
    mapper.findAndRegisterModules();
  }

  // serialize private fields to JSON
  // set Jackson's field visibility to ANY
  // my class has no getters so its properties are missing from the output
  void visibility(ObjectMapper mapper) {
    mapper.setVisibility(PropertyAccessor.FIELD, JsonAutoDetect.Visibility.ANY);
  }

  // allow serializing empty beans
  // disable FAIL_ON_EMPTY_BEANS in Jackson
  // No serializer found for class and no properties discovered
  void emptyBeans(ObjectMapper mapper) {
    mapper.disable(SerializationFeature.FAIL_ON_EMPTY_BEANS);
  }

  // match JSON properties case-insensitively
  // build a Jackson mapper that ignores the case of keys
  // the server sends "UserName" but my field is userName
  void caseInsensitive() {
    ObjectMapper mapper = JsonMapper.builder().enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_PROPERTIES).build();
  }

  // parse JSON enums ignoring case
  // enable ACCEPT_CASE_INSENSITIVE_ENUMS in Jackson
  // "active" in the payload fails to become Status.ACTIVE
  void enumCase() {
    ObjectMapper mapper = JsonMapper.builder().enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS).build();
  }

  // read unknown JSON enum values as null
  // make Jackson tolerate constants that my enum lacks
  // a new status from the API throws InvalidFormatException
  void unknownEnums(ObjectMapper mapper) {
    mapper.enable(DeserializationFeature.READ_UNKNOWN_ENUM_VALUES_AS_NULL);
  }

  // write enums to JSON using toString
  // enable WRITE_ENUMS_USING_TO_STRING in Jackson
  // output the display label instead of the constant name
  void enumToString(ObjectMapper mapper) {
    mapper.enable(SerializationFeature.WRITE_ENUMS_USING_TO_STRING);
  }

  // accept a single JSON value as a list
  // enable ACCEPT_SINGLE_VALUE_AS_ARRAY in Jackson
  // Cannot deserialize ArrayList from Object value when there is only one item
  void singleAsArray(ObjectMapper mapper) {
    mapper.enable(DeserializationFeature.ACCEPT_SINGLE_VALUE_AS_ARRAY);
  }

  // treat an empty JSON string as a null object
  // enable ACCEPT_EMPTY_STRING_AS_NULL_OBJECT in Jackson
  // the API sends "" where a nested object should be
  void emptyAsNull(ObjectMapper mapper) {
    mapper.enable(DeserializationFeature.ACCEPT_EMPTY_STRING_AS_NULL_OBJECT);
  }

  // parse JSON decimals as BigDecimal
  // enable USE_BIG_DECIMAL_FOR_FLOATS in Jackson
  // amounts lose precision after reading json into a map
  void bigDecimals(ObjectMapper mapper) {
    mapper.enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);
  }

  // write BigDecimal to JSON without an exponent
  // enable WRITE_BIGDECIMAL_AS_PLAIN in Jackson
  // my payload has 1E+3 instead of 1000
  void plainDecimals(ObjectMapper mapper) {
    mapper.enable(JsonGenerator.Feature.WRITE_BIGDECIMAL_AS_PLAIN);
  }

  // reject JSON nulls for primitive fields
  // enable FAIL_ON_NULL_FOR_PRIMITIVES in Jackson
  // a null count in the payload silently becomes 0
  void nullPrimitives(ObjectMapper mapper) {
    mapper.enable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES);
  }

  // reject duplicate JSON keys
  // turn on strict duplicate detection in Jackson
  // fail when the same property appears twice in a payload
  void duplicates(ObjectMapper mapper) {
    mapper.enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION);
  }

  // allow comments in JSON
  // build a Jackson mapper for JSONC with trailing commas
  // my hand-edited config has // notes and fails to parse
  void comments() {
    ObjectMapper mapper = JsonMapper.builder().enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA).build();
  }

  // parse JSON with single quotes or unquoted keys
  // build a lenient Jackson mapper for JavaScript literals
  // "was expecting double-quote to start field name" on {name:'Ann'}
  void lenient() {
    ObjectMapper mapper = JsonMapper.builder().enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES).build();
  }

  // allow raw newlines inside JSON strings
  // let Jackson accept unescaped control characters
  // Illegal unquoted character CTRL-CHAR code 10
  void controlChars() {
    ObjectMapper mapper = JsonMapper.builder().enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS).build();
  }

  // sort JSON keys alphabetically
  // build a Jackson mapper with ordered properties and map entries
  // I need deterministic json for hashing or diffs
  void sortedKeys() {
    ObjectMapper mapper = JsonMapper.builder()
        .enable(MapperFeature.SORT_PROPERTIES_ALPHABETICALLY)
        .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
        .build();
  }

  // escape non-ASCII characters in JSON
  // write Unicode escapes with Jackson's ESCAPE_NON_ASCII
  // the receiver garbles accents so the payload must be pure ASCII
  void ascii(ObjectMapper mapper, Object value) throws Exception {
    String json = mapper.writer().with(JsonWriteFeature.ESCAPE_NON_ASCII).writeValueAsString(value);
  }

  // escape a string for JSON
  // quote special characters with Jackson's JsonStringEncoder
  // quotes and newlines in user text break my json template
  void escape(String text) {
    String escaped = new String(com.fasterxml.jackson.core.io.JsonStringEncoder.getInstance().quoteAsString(text));
  }

  // unescape a JSON string literal
  // decode a quoted JSON value to plain text with Jackson
  // my payload is double-encoded and full of backslashes
  void unescape(ObjectMapper mapper, String literal) throws Exception {
    String text = mapper.readValue(literal, String.class);
  }

  // wrap JSON output in a root name
  // serialize under a top-level key with Jackson's withRootName
  // the server expects {"user": {...}} around my object
  void wrapRoot(ObjectMapper mapper, String rootName, Object value) throws Exception {
    String json = mapper.writer().withRootName(rootName).writeValueAsString(value);
  }

  // deserialize only part of a JSON document
  // bind the value at a pointer with a Jackson ObjectReader
  // my object is buried under /data/user in the envelope
  <T> void readAt(ObjectMapper mapper, String json, String pointer, Class<T> type) throws Exception {
    T value = mapper.readerFor(type).at(pointer).readValue(json);
  }

  // serialize with a JSON view
  // write the fields of one @JsonView with Jackson
  // show different properties to admins and the public
  void view(ObjectMapper mapper, Class<?> view, Object value) throws Exception {
    String json = mapper.writerWithView(view).writeValueAsString(value);
  }

  // exclude fields from JSON at runtime
  // tell Jackson to ignore named properties of a class
  // hide "password" in the output without adding @JsonIgnore
  void ignoreFields(ObjectMapper mapper, Class<?> type, Set<String> fields) {
    mapper.configOverride(type).setIgnorals(JsonIgnoreProperties.Value.forIgnoredProperties(fields));
  }

  // add a Jackson mix-in
  // apply JSON annotations from another class to a target type
  // customise serialization of a third-party class I cannot edit
  void mixIn(ObjectMapper mapper, Class<?> target, Class<?> mixIn) {
    mapper.addMixIn(target, mixIn);
  }

  // register a JSON subtype
  // name a subclass for Jackson's polymorphic deserialization
  // Could not resolve type id 'dog' as a subtype of Animal
  void subtype(ObjectMapper mapper, Class<?> subtype, String name) {
    mapper.registerSubtypes(new com.fasterxml.jackson.databind.jsontype.NamedType(subtype, name));
  }

  // register a custom Jackson serializer
  // add a JsonSerializer for a type through a SimpleModule
  // control how my Money class is written to json
  <T> void serializer(ObjectMapper mapper, Class<T> type, JsonSerializer<T> serializer) {
    mapper.registerModule(new SimpleModule().addSerializer(type, serializer));
  }

  // register a custom Jackson deserializer
  // build a type from a JSON string through a SimpleModule
  // read "12.50 EUR" in a payload with my own parse function
  <T> void deserializer(ObjectMapper mapper, Class<T> type, Function<String, T> parse) {
    mapper.registerModule(new SimpleModule().addDeserializer(type, new JsonDeserializer<T>() {
      @Override
      public T deserialize(JsonParser parser, DeserializationContext context) throws IOException {
        return parse.apply(parser.getValueAsString());
      }
    }));
  }

  // write longs as JSON strings
  // register Jackson's ToStringSerializer for Long
  // JavaScript rounds the last digits of my big IDs
  void longsAsText(ObjectMapper mapper) {
    mapper.registerModule(new SimpleModule()
        .addSerializer(Long.class, ToStringSerializer.instance)
        .addSerializer(Long.TYPE, ToStringSerializer.instance));
  }

  // stream a large JSON array
  // read objects one at a time with a Jackson MappingIterator
  // OutOfMemoryError when loading a huge json or NDJSON file
  <T> void streamValues(ObjectMapper mapper, File file, Class<T> type, Consumer<T> action) throws Exception {
    try (MappingIterator<T> values = mapper.readerFor(type).readValues(file)) {
      while (values.hasNextValue()) {
        action.accept(values.nextValue());
      }
    }
  }

  // write a JSON Lines file
  // output one JSON object per line with a Jackson SequenceWriter
  // export my records as NDJSON
  <T> void writeLines(ObjectMapper mapper, File file, List<T> items) throws Exception {
    try (SequenceWriter writer = mapper.writer().withRootValueSeparator("\n").writeValues(file)) {
      writer.writeAll(items);
    }
  }

  // write a large JSON array incrementally
  // stream objects out through a Jackson JsonGenerator
  // export millions of rows as json without holding them in memory
  <T> void generate(ObjectMapper mapper, OutputStream output, Iterable<T> items) throws Exception {
    try (JsonGenerator generator = mapper.createGenerator(output)) {
      generator.writeStartArray();
      for (T item : items) {
        generator.writeObject(item);
      }
      generator.writeEndArray();
    }
  }

  // find where JSON parsing failed
  // get the line and column from a Jackson JsonProcessingException
  // point the user to the syntax error in their json file
  void errorLocation(JsonProcessingException error) {
    JsonLocation location = error.getLocation();
    int line = location.getLineNr();
    int column = location.getColumnNr();
  }
}
