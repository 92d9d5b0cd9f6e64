import com.google.gson.*;
import com.google.gson.reflect.*;
import com.google.gson.stream.*;
import java.io.*;
import java.lang.reflect.Modifier;
import java.math.*;
import java.nio.charset.*;
import java.nio.file.*;
import java.time.*;
import java.util.*;
import java.util.function.*;

class GsonTasks {
  // convert an object to JSON with Gson
  // serialize a POJO, list or map using toJson
  // how does Gson turn my bean into a string
  void toJson(Object value) {
    String json = new Gson().toJson(value);
  }

  // parse JSON into an object with Gson
  // deserialize a string to a POJO using fromJson
  // get an instance of my class from a response body via Gson
  <T> void fromJson(String json, Class<T> type) {
    T value = new Gson().fromJson(json, type);
  }

  // parse a string into a JsonObject
  // read JSON text as a Gson tree with JsonParser
  // new JsonParser().parse is deprecated, what replaces it
  void parseObject(String json) {
    JsonObject object = JsonParser.parseString(json).getAsJsonObject();
  }

  // parse a string into a JsonArray
  // read a top-level JSON list as a Gson tree
  // "Not a JSON Object" because my text starts with a bracket
  void parseArray(String json) {
    JsonArray array = JsonParser.parseString(json).getAsJsonArray();
  }

  // parse a JSON array into a list with Gson
  // deserialize a List of POJOs using a parameterized TypeToken
  // LinkedTreeMap cannot be cast to my class
  // Gson says Expected BEGIN_OBJECT but was BEGIN_ARRAY
  <T> void toList(Gson gson, String json, Class<T> type) {
    List<T> items = gson.fromJson(json, TypeToken.getParameterized(List.class, type).getType());
  }

  // parse a list of strings with Gson
  // read a JSON array as List<String> using a TypeToken
  // restore the tags I saved as ["a","b"] through Gson
  void toStrings(Gson gson, String json) {
    List<String> values = gson.fromJson(json, new TypeToken<List<String>>() {}.getType());
  }

  // convert JSON to a map with Gson
  // deserialize an object into Map<String, Object> using a TypeToken
  // can Gson give me a HashMap when the keys are unknown
  void toMap(Gson gson, String json) {
    Map<String, Object> map = gson.fromJson(json, new TypeToken<Map<String, Object>>() {}.getType());
  }

  // parse a map of objects with Gson
  // deserialize dynamic keys to typed values using a TypeToken
  // read {"id1":{...},"id2":{...}} as Map<String, User> in Gson
  <T> void toTypedMap(Gson gson, String json, Class<T> type) {
    Map<String, T> byKey = gson.fromJson(json, TypeToken.getParameterized(Map.class, String.class, type).getType());
  }

  // parse a JSON array of numbers with Gson
  // deserialize JSON to an int array using fromJson
  // turn the text [1,2,3] into int[]
  void toInts(Gson gson, String json) {
    int[] numbers = gson.fromJson(json, int[].class);
  }

  // read a JSON file with Gson
  // load a POJO from a path through a Reader and fromJson
  // fill my Settings class from a file on disk using Gson
  <T> void readFile(Gson gson, Path path, Class<T> type) throws Exception {
    T value;
    try (Reader reader = Files.newBufferedReader(path)) {
      value = gson.fromJson(reader, type);
    }
  }

  // read a file into a JsonObject
  // load a Gson tree from disk with parseReader
  // browse a json file in Gson without a model class
  void readTree(Path path) throws Exception {
    JsonObject root;
    try (Reader reader = Files.newBufferedReader(path)) {
      root = JsonParser.parseReader(reader).getAsJsonObject();
    }
  }

  // parse an InputStream with Gson
  // deserialize a UTF-8 byte stream using fromJson
  // Gson has no overload for the stream my connection returns
  <T> void readStream(Gson gson, InputStream input, Class<T> type) {
    T value = gson.fromJson(new InputStreamReader(input, StandardCharsets.UTF_8), type);
  }

  // write a JSON file with Gson
  // save an object to a path through a Writer and toJson
  // the file that Gson wrote is empty or cut short
  void writeFile(Gson gson, Object value, Path path) throws Exception {
    try (Writer writer = Files.newBufferedWriter(path)) {
      gson.toJson(value, writer);
    }
  }

  // pretty print an object with Gson
  // serialize with indentation using GsonBuilder
  // make Gson's output readable over several lines
  void pretty(Object value) {
    String json = new GsonBuilder().setPrettyPrinting().create().toJson(value);
  }

  // pretty print a JSON string with Gson
  // reindent existing JSON text using JsonParser and GsonBuilder
  // Gson just escapes my json string instead of formatting it
  void prettyText(String json) {
    String pretty = new GsonBuilder().setPrettyPrinting().serializeNulls().disableHtmlEscaping().create().toJson(JsonParser.parseString(json));
  }

  // minify JSON with Gson
  // compact JSON text by reparsing with JsonParser
  // can Gson remove the line breaks and indentation from a document
  void minify(String json) {
    String compact = JsonParser.parseString(json).toString();
  }

  // validate JSON with Gson
  // check syntax strictly using a JsonReader
  // Gson's JsonParser accepts text that is not real json
  void isValid(String json) {
    boolean valid;
    try (JsonReader reader = new JsonReader(new StringReader(json))) {
      reader.skipValue();
      valid = reader.peek() == JsonToken.END_DOCUMENT;
    } catch (IOException e) {
      valid = false;
    }
  }

  // compare two JSON strings with Gson
  // test parsed JsonElements for equality
  // use Gson to see if payloads match regardless of key order
  void same(String first, String second) {
    boolean same = JsonParser.parseString(first).equals(JsonParser.parseString(second));
  }

  // convert an object to a JsonObject
  // turn a POJO or Map into a Gson tree with toJsonTree
  // add extra properties to my bean's json before sending with Gson
  void toTree(Gson gson, Object value) {
    JsonObject object = gson.toJsonTree(value).getAsJsonObject();
  }

  // convert a list to a JsonArray
  // turn a collection into a Gson array tree
  // I have an ArrayList and the API wants a JsonArray
  <T> void listToTree(Gson gson, List<T> items) {
    JsonArray array = gson.toJsonTree(items).getAsJsonArray();
  }

  // convert a JsonElement to an object
  // bind a Gson tree to a POJO
  // map a JsonObject that I already parsed onto my class
  <T> void treeToPojo(Gson gson, JsonElement element, Class<T> type) {
    T value = gson.fromJson(element, type);
  }

  // convert a map to an object with Gson
  // bind Map entries to a POJO through a JSON tree
  // turn a LinkedTreeMap into my own class
  <T> void mapToPojo(Gson gson, Map<String, Object> map, Class<T> type) {
    T value = gson.fromJson(gson.toJsonTree(map), type);
  }

  // deep copy an object with Gson
  // clone a POJO through toJson and fromJson
  // can Gson duplicate a nested bean for me
  <T> void deepCopy(Gson gson, T value, Class<T> type) {
    T copy = gson.fromJson(gson.toJson(value), type);
  }

  // get a string from a JsonObject
  // read a text member with Gson's getAsString
  // the value from my Gson object still has its double quotes
  void getString(JsonObject object, String key) {
    String value = object.get(key).getAsString();
  }

  // get an int from a JsonObject
  // read a whole number member with Gson's getAsInt
  // take "count" out of a Gson tree as an integer
  void getInt(JsonObject object, String key) {
    int value = object.get(key).getAsInt();
  }

  // get a double from a JsonObject
  // read a decimal member with Gson's getAsDouble
  // take the temperature out of a Gson weather response
  void getDouble(JsonObject object, String key) {
    double value = object.get(key).getAsDouble();
  }

  // get a boolean from a JsonObject
  // read a flag member with Gson's getAsBoolean
  // is "enabled" true in my Gson tree
  void getBoolean(JsonObject object, String key) {
    boolean value = object.get(key).getAsBoolean();
  }

  // get an optional string from a JsonObject
  // read a Gson member with a fallback for null or absent
  // getAsString throws UnsupportedOperationException: JsonNull
  void getOptional(JsonObject object, String key, String fallback) {
    JsonElement element = object.get(key);
    String value = element == null || element.isJsonNull() ? fallback : element.getAsString();
  }

  // get a nested JsonObject
  // descend into a child object of a Gson tree
  // reach the "address" block inside a JsonObject
  void getChild(JsonObject object, String key) {
    JsonObject child = object.getAsJsonObject(key);
  }

  // get a JsonArray from a JsonObject
  // read a list member of a Gson tree
  // reach the "items" array in my Gson response
  void getArray(JsonObject object, String key) {
    JsonArray array = object.getAsJsonArray(key);
  }

  // get a Gson value by a dotted path
  // walk nested JsonObjects key by key
  // look up user.address.city in a Gson tree
  void dotted(JsonObject root, String path) {
    JsonElement current = root;
    for (String key : path.split("\\.")) {
      current = current != null && current.isJsonObject() ? current.getAsJsonObject().get(key) : null;
    }
  }

  // check if a JsonObject has a non-null key
  // test a Gson member for presence and JsonNull
  // is it safe to read this property from the Gson tree
  void hasValue(JsonObject object, String key) {
    boolean present = object.has(key) && !object.get(key).isJsonNull();
  }

  // check if a JsonElement is an array
  // tell a Gson list from an object before casting
  // getAsJsonArray throws because the field is sometimes a single item
  void isArray(JsonElement element) {
    boolean array = element.isJsonArray();
  }

  // check if a JsonElement is a number
  // test the kind of a Gson JsonPrimitive
  // did Gson get 5 or "5" in this field
  void isNumber(JsonElement element) {
    boolean number = element.isJsonPrimitive() && element.getAsJsonPrimitive().isNumber();
  }

  // loop over the objects in a JsonArray
  // iterate a Gson array as JsonObjects
  // handle each record of a list parsed by Gson
  void eachObject(JsonArray array, Consumer<JsonObject> action) {
    for (JsonElement element : array) {
      action.accept(element.getAsJsonObject());
    }
  }

  // iterate over the members of a JsonObject
  // loop through a Gson object's entrySet
  // visit each key and value in a Gson tree without knowing the names
  void eachMember(JsonObject object, BiConsumer<String, JsonElement> action) {
    for (Map.Entry<String, JsonElement> member : object.entrySet()) {
      action.accept(member.getKey(), member.getValue());
    }
  }

  // convert a JsonArray to a list of strings
  // copy the text elements of a Gson array into an ArrayList
  // I need plain Strings rather than JsonElements
  void arrayStrings(JsonArray array) {
    List<String> values = new ArrayList<>();
    for (JsonElement element : array) {
      values.add(element.getAsString());
    }
  }

  // find an object in a JsonArray by a field
  // search a Gson array using asList and a stream
  // which Gson record has the name "Ann"
  void find(JsonArray array, String key, String value) {
    Optional<JsonObject> match = array.asList().stream()
        .map(JsonElement::getAsJsonObject)
        .filter(object -> new JsonPrimitive(value).equals(object.get(key)))
        .findFirst();
  }

  // check if a JsonArray contains a string
  // look for a JsonPrimitive in a Gson array
  // is "admin" among the roles that Gson parsed
  void containsText(JsonArray array, String value) {
    boolean found = array.contains(new JsonPrimitive(value));
  }

  // sort a JsonArray by a field
  // order the objects of a Gson array in place
  // alphabetise Gson records by their title
  void sort(JsonArray array, String key) {
    array.asList().sort(Comparator.comparing(element -> element.getAsJsonObject().get(key).getAsString()));
  }

  // create a JsonObject with Gson
  // build a JSON tree by hand using addProperty
  // assemble a small request body in Gson without a class
  void create(String key, String value) {
    JsonObject object = new JsonObject();
    object.addProperty(key, value);
  }

  // create a JsonArray with Gson
  // build a JSON list of strings by hand using add
  // put several names into a Gson array
  void createArray(List<String> values) {
    JsonArray array = new JsonArray();
    values.forEach(array::add);
  }

  // update a value in a JsonObject
  // overwrite a Gson member with addProperty
  // there is no put or set on Gson's object
  void update(JsonObject object, String key, String value) {
    object.addProperty(key, value);
  }

  // nest an object inside a JsonObject
  // add a POJO or list as a member of a Gson tree
  // my inner json ends up as an escaped string with addProperty
  void nest(Gson gson, JsonObject parent, String key, Object value) {
    parent.add(key, gson.toJsonTree(value));
  }

  // remove a key from a JSON string with Gson
  // parse to a JsonObject, delete a member and reserialize
  // use Gson to drop "token" from a payload
  void removeKey(String json, String key) {
    JsonObject object = JsonParser.parseString(json).getAsJsonObject();
    object.remove(key);
    String cleaned = object.toString();
  }

  // merge two JsonObjects
  // copy the members of one Gson object into another
  // let user settings override the defaults in a Gson tree
  void merge(JsonObject target, JsonObject source) {
    target.asMap().putAll(source.asMap());
  }

  // remove null members from a JsonObject
  // drop JsonNull values from a Gson tree's top level
  // get rid of the "x": null pairs that Gson parsed
  void dropNulls(JsonObject object) {
    object.entrySet().removeIf(member -> member.getValue().isJsonNull());
  }

  // include null fields in Gson output
  // turn on serializeNulls in GsonBuilder
  // properties without a value are missing from what Gson writes
  void nulls() {
    Gson gson = new GsonBuilder().serializeNulls().create();
  }

  // disable HTML escaping in Gson
  // keep = < > and & as they are in toJson
  // Gson turns my equals signs into u003d
  void noHtml() {
    Gson gson = new GsonBuilder().disableHtmlEscaping().create();
  }

  // set the date format in Gson
  // give GsonBuilder a pattern for Date fields
  // Gson writes "Mar 15, 2024" and I need yyyy-MM-dd
  void dateFormat(String pattern) {
    Gson gson = new GsonBuilder().setDateFormat(pattern).create();
  }

  // use snake_case field names in Gson
  // set FieldNamingPolicy to lower case with underscores
  // created_at stays null in my Gson model's createdAt
  void snake() {
    Gson gson = new GsonBuilder().setFieldNamingPolicy(FieldNamingPolicy.LOWER_CASE_WITH_UNDERSCORES).create();
  }

  // serialize only @Expose fields
  // make Gson skip fields without the Expose annotation
  // my @Expose markers have no effect
  void expose() {
    Gson gson = new GsonBuilder().excludeFieldsWithoutExposeAnnotation().create();
  }

  // include transient fields in Gson
  // exclude only static fields in GsonBuilder
  // Gson skips a field that I marked transient for Java serialization
  void transients() {
    Gson gson = new GsonBuilder().excludeFieldsWithModifiers(Modifier.STATIC).create();
  }

  // exclude fields by name in Gson
  // set an ExclusionStrategy on GsonBuilder
  // keep the password out of Gson's output without annotations
  void exclude(Set<String> names) {
    Gson gson = new GsonBuilder().addSerializationExclusionStrategy(new ExclusionStrategy() {
      @Override
      public boolean shouldSkipField(FieldAttributes field) {
        return names.contains(field.getName());
      }

      @Override
      public boolean shouldSkipClass(Class<?> type) {
        return false;
      }
    }).create();
  }

  // keep integers from becoming doubles in Gson
  // set the object number strategy to LONG_OR_DOUBLE
  // Gson turns 1 into 1.0 when parsing to a map
  void numbers() {
    Gson gson = new GsonBuilder().setObjectToNumberStrategy(ToNumberPolicy.LONG_OR_DOUBLE).create();
  }

  // serialize longs as strings in Gson
  // set the LongSerializationPolicy to STRING
  // the browser corrupts 64-bit IDs that Gson wrote
  void longs() {
    Gson gson = new GsonBuilder().setLongSerializationPolicy(LongSerializationPolicy.STRING).create();
  }

  // allow NaN and Infinity in Gson
  // serialize special floating point values with GsonBuilder
  // NaN is not a valid double value as per JSON specification
  void nan() {
    Gson gson = new GsonBuilder().serializeSpecialFloatingPointValues().create();
  }

  // serialize maps with object keys in Gson
  // enable complex map key serialization
  // Gson calls toString on my keys and cannot read them back
  void complexKeys() {
    Gson gson = new GsonBuilder().enableComplexMapKeySerialization().create();
  }

  // support LocalDate in Gson
  // register ISO date adapters on a GsonBuilder
  // Failed making field java.time.LocalDate#year accessible
  void localDate() {
    Gson gson = new GsonBuilder()
        .registerTypeAdapter(LocalDate.class, (JsonSerializer<LocalDate>) (date, type, context) -> new JsonPrimitive(date.toString()))
        .registerTypeAdapter(LocalDate.class, (JsonDeserializer<LocalDate>) (json, type, context) -> LocalDate.parse(json.getAsString()))
        .create();
  }

  // parse epoch milliseconds as a Date in Gson
  // register a JsonDeserializer for numeric timestamps
  // Gson fails parsing 1700000000000 into my Date field
  void epochDates() {
    JsonDeserializer<Date> deserializer = (json, type, context) -> new Date(json.getAsLong());
    Gson gson = new GsonBuilder().registerTypeAdapter(Date.class, deserializer).create();
  }

  // write byte arrays as base64 in Gson
  // register a JsonSerializer for byte[]
  // Gson outputs my binary data as a long list of numbers
  void base64() {
    JsonSerializer<byte[]> serializer = (bytes, type, context) -> new JsonPrimitive(Base64.getEncoder().encodeToString(bytes));
    Gson gson = new GsonBuilder().registerTypeAdapter(byte[].class, serializer).create();
  }

  // register a Gson type adapter
  // plug a null-safe TypeAdapter into GsonBuilder
  // take over how Gson reads and writes one of my classes
  <T> void adapter(Class<T> type, TypeAdapter<T> adapter) {
    Gson gson = new GsonBuilder().registerTypeAdapter(type, adapter.nullSafe()).create();
  }

  // deserialize subclasses by a type field in Gson
  // pick the concrete class from a discriminator in a JsonDeserializer
  // Gson cannot instantiate my interface or abstract class
  <T> void polymorphic(Class<T> base, String field, Map<String, Class<? extends T>> subtypes) {
    JsonDeserializer<T> deserializer = (json, type, context) -> {
      String name = json.getAsJsonObject().get(field).getAsString();
      if (!subtypes.containsKey(name)) {
        throw new JsonParseException("Unknown type: " + name);
      }
      return context.deserialize(json, subtypes.get(name));
    };
    Gson gson = new GsonBuilder().registerTypeAdapter(base, deserializer).create();
  }

  // supply instances for Gson to fill
  // register an InstanceCreator for a class
  // field defaults are lost because Gson bypasses my constructor
  <T> void creator(Class<T> type, Supplier<T> factory) {
    InstanceCreator<T> creator = ignored -> factory.get();
    Gson gson = new GsonBuilder().registerTypeAdapter(type, creator).create();
  }

  // stream a large JSON array with Gson
  // read elements one by one using a JsonReader
  // Gson runs out of memory on a gigabyte file
  <T> void streamArray(Gson gson, Path path, Class<T> type, Consumer<T> action) throws Exception {
    try (JsonReader reader = new JsonReader(Files.newBufferedReader(path))) {
      reader.beginArray();
      while (reader.hasNext()) {
        action.accept(gson.fromJson(reader, type));
      }
      reader.endArray();
    }
  }

  // write JSON with a JsonWriter
  // stream name/value pairs to a file using Gson
  // emit a big object piece by piece without building a Gson tree
  void streamWrite(Path path, Map<String, String> values) throws Exception {
    try (JsonWriter writer = new JsonWriter(Files.newBufferedWriter(path))) {
      writer.beginObject();
      for (Map.Entry<String, String> entry : values.entrySet()) {
        writer.name(entry.getKey()).value(entry.getValue());
      }
      writer.endObject();
    }
  }

  // read several JSON documents from one stream with Gson
  // iterate concatenated values using JsonStreamParser
  // Gson says the document was not fully consumed on my one-object-per-line file
  void multiple(Reader reader, Consumer<JsonElement> action) {
    new JsonStreamParser(reader).forEachRemaining(action);
  }

  // get the keys of a JsonObject
  // list the member names of a Gson object
  // what properties did Gson find in this payload
  void keys(JsonObject object) {
    List<String> keys = List.copyOf(object.keySet());
  }

  // extract one field from a JSON string with Gson
  // read a single key using JsonParser in one line
  // grab just "id" from a response via Gson
  void oneField(String json, String key) {
    String value = JsonParser.parseString(json).getAsJsonObject().get(key).getAsString();
  }

  // remove matching elements from a JsonArray
  // filter a Gson array in place by a field value
  // delete the records whose status is "deleted" from my Gson tree
  void removeMatching(JsonArray array, String key, String value) {
    array.asList().removeIf(element -> new JsonPrimitive(value).equals(element.getAsJsonObject().get(key)));
  }
}
