import java.io.*;
import java.math.*;
import java.nio.charset.*;
import java.nio.file.*;
import java.sql.*;
import java.time.*;
import java.util.*;
import java.util.function.*;
import javax.sql.*;
import javax.sql.rowset.*;

class ResultSetMetadataTasks {
  // loop over a ResultSet
  // handle each row of a query result
  // go through all the records that my SELECT returned
  void loop(ResultSet rs, Consumer<ResultSet> handler) throws Exception {
    while (rs.next()) handler.accept(rs);
  }

  // check if a ResultSet is empty
  // test for no rows without moving the cursor
  // calling next() to look for results makes me skip the first record
  void empty(ResultSet rs) throws Exception {
    boolean empty = !rs.isBeforeFirst() && rs.getRow() == 0;
  }

  // count the rows of a forward-only ResultSet
  // tally results by stepping through the cursor
  // ResultSet has no size method
  void count(ResultSet rs) throws Exception {
    int count = 0;
    while (rs.next()) count++;
  }

  // get a single value from a ResultSet
  // read the first column of the first row as an Optional
  // I get "Before start of result set" when reading my one result
  <T> void scalar(ResultSet rs, Class<T> type) throws Exception {
    Optional<T> value = rs.next() ? Optional.ofNullable(rs.getObject(1, type)) : Optional.empty();
  }

  // expect exactly one row
  // fail when a query result has zero or several records
  // make sure my lookup matched a unique entry
  void single(ResultSet rs) throws Exception {
    if (!rs.next()) throw new SQLException("No rows");
    Object value = rs.getObject(1);
    if (rs.next()) throw new SQLException("More than one row");
  }

  // read a string column
  // get a VARCHAR value from the current row by name
  // fetch the email field of this database record
  void string(ResultSet rs, String column) throws Exception {
    String value = rs.getString(column);
  }

  // read an int column
  // get a whole number from the current row by name
  // fetch the age field of this database record
  void integer(ResultSet rs, String column) throws Exception {
    int value = rs.getInt(column);
  }

  // read a BIGINT column
  // get a long from the current ResultSet row
  // my id is out of range for getInt
  void bigint(ResultSet rs, String column) throws Exception {
    long value = rs.getLong(column);
  }

  // read a boolean column
  // get a true or false flag from a ResultSet
  // interpret a TINYINT(1) or BIT field
  void bool(ResultSet rs, String column) throws Exception {
    boolean value = rs.getBoolean(column);
  }

  // read a nullable double column
  // get a Double that stays null for SQL NULL
  // missing measurements come back from the database as 0.0
  void nullableDouble(ResultSet rs, String column) throws Exception {
    Double value = rs.getObject(column, Double.class);
  }

  // check if a column is NULL
  // test the current row for a missing value
  // tell SQL NULL apart from zero or an empty string
  void isNull(ResultSet rs, String column) throws Exception {
    boolean isNull = rs.getObject(column) == null;
  }

  // read a column with a default for NULL
  // fall back to other text when a database value is missing
  // the word null shows up in my report cells
  void orDefault(ResultSet rs, String column, String fallback) throws Exception {
    String value = Objects.requireNonNullElse(rs.getString(column), fallback);
  }

  // read a LocalDateTime from a result set
  // get a DATETIME column as java.time
  // avoid java.sql.Timestamp when loading created_at
  void dateTime(ResultSet rs, String column) throws Exception {
    LocalDateTime value = rs.getObject(column, LocalDateTime.class);
  }

  // read a timestamp with time zone
  // get a timestamptz column as an OffsetDateTime
  // load a database time without losing its offset
  void offset(ResultSet rs, String column) throws Exception {
    OffsetDateTime value = rs.getObject(column, OffsetDateTime.class);
  }

  // read a TIME column
  // get a LocalTime from a ResultSet
  // load opening hours stored without a date
  void time(ResultSet rs, String column) throws Exception {
    LocalTime value = rs.getObject(column, LocalTime.class);
  }

  // read a timestamp as UTC
  // pass a UTC Calendar to getTimestamp
  // times loaded from the database are off by a few hours
  void utc(ResultSet rs, String column) throws Exception {
    Timestamp value = rs.getTimestamp(column, Calendar.getInstance(TimeZone.getTimeZone("UTC")));
  }

  // read a java.util.Date from a result set
  // convert a nullable timestamp column to a legacy Date
  // rs.getDate loses the hours and minutes
  void utilDate(ResultSet rs, String column) throws Exception {
    Timestamp timestamp = rs.getTimestamp(column);
    java.util.Date date = timestamp == null ? null : new java.util.Date(timestamp.getTime());
  }

  // read a UUID column
  // get a java.util.UUID from a ResultSet
  // there is no getUUID method for my Postgres key
  void uuid(ResultSet rs, String column) throws Exception {
    UUID id = rs.getObject(column, UUID.class);
  }

  // read an enum from a result set
  // map a text column to an enum constant
  // turn the stored word ACTIVE back into Status.ACTIVE
  <E extends Enum<E>> void enumeration(ResultSet rs, String column, Class<E> type) throws Exception {
    String name = rs.getString(column);
    E value = name == null ? null : Enum.valueOf(type, name);
  }

  // read a binary column
  // get a byte array from a ResultSet
  // load the picture stored in a bytea or VARBINARY field
  void bytes(ResultSet rs, String column) throws Exception {
    byte[] data = rs.getBytes(column);
  }

  // stream a BLOB column to an output stream
  // copy binary database content without loading it whole
  // serve a stored attachment as an HTTP download
  void blobOut(ResultSet rs, String column, OutputStream out) throws Exception {
    try (InputStream in = rs.getBinaryStream(column)) {
      if (in != null) in.transferTo(out);
    }
  }

  // stream a CLOB column to a writer
  // copy large database text through getCharacterStream
  // export a huge TEXT field without building a String
  void clobOut(ResultSet rs, String column, Writer writer) throws Exception {
    try (Reader reader = rs.getCharacterStream(column)) {
      if (reader != null) reader.transferTo(writer);
    }
  }

  // read an XML column
  // get the text of a SQLXML value
  // load a document stored in an XMLTYPE field
  void xml(ResultSet rs, String column) throws Exception {
    SQLXML value = rs.getSQLXML(column);
    String xml = value == null ? null : value.getString();
  }

  // convert a ResultSet to a list of maps
  // load all rows keyed by column label
  // return arbitrary query results ready for JSON serialization
  void maps(ResultSet rs) throws Exception {
    ResultSetMetaData meta = rs.getMetaData();
    List<Map<String, Object>> rows = new ArrayList<>();
    while (rs.next()) {
      Map<String, Object> row = new LinkedHashMap<>();
      for (int i = 1; i <= meta.getColumnCount(); i++) row.put(meta.getColumnLabel(i), rs.getObject(i));
      rows.add(row);
    }
  }

  // convert a ResultSet to a list of objects
  // map each row to an entity with a factory function
  // build my User beans from id and name columns
  <T> void objects(ResultSet rs, BiFunction<Long, String, T> factory) throws Exception {
    List<T> items = new ArrayList<>();
    while (rs.next()) items.add(factory.apply(rs.getLong("id"), rs.getString("name")));
  }

  // convert a ResultSet column to a list
  // gather one field of every row into an ArrayList
  // fill a drop-down with values from a query
  <T> void column(ResultSet rs, String column, Class<T> type) throws Exception {
    List<T> values = new ArrayList<>();
    while (rs.next()) values.add(rs.getObject(column, type));
  }

  // convert a ResultSet to a 2D array
  // copy all rows and columns into Object[][]
  // supply query data to a JTable or data provider
  void grid(ResultSet rs) throws Exception {
    int columns = rs.getMetaData().getColumnCount();
    List<Object[]> rows = new ArrayList<>();
    while (rs.next()) {
      Object[] row = new Object[columns];
      for (int i = 0; i < columns; i++) row[i] = rs.getObject(i + 1);
      rows.add(row);
    }
    Object[][] data = rows.toArray(new Object[0][]);
  }

  // convert two columns to a map
  // build a key to value lookup from a ResultSet
  // cache country codes and names from a table
  void lookup(ResultSet rs, String keyColumn, String valueColumn) throws Exception {
    Map<String, String> lookup = new LinkedHashMap<>();
    while (rs.next()) lookup.put(rs.getString(keyColumn), rs.getString(valueColumn));
  }

  // group result rows by a column
  // collect child values under each parent id of a join
  // my one-to-many query repeats the customer for every order
  void group(ResultSet rs, String parentColumn, String childColumn) throws Exception {
    Map<Long, List<String>> groups = new LinkedHashMap<>();
    while (rs.next()) groups.computeIfAbsent(rs.getLong(parentColumn), id -> new ArrayList<>()).add(rs.getString(childColumn));
  }

  // print a ResultSet
  // dump every row and column of a query to the console
  // see what my SELECT returned without knowing its fields
  void print(ResultSet rs) throws Exception {
    int columns = rs.getMetaData().getColumnCount();
    while (rs.next()) {
      StringJoiner line = new StringJoiner("\t");
      for (int i = 1; i <= columns; i++) line.add(rs.getString(i));
      System.out.println(line);
    }
  }

  // export a ResultSet to CSV
  // write query results with a header as quoted comma-separated text
  // let users open a database table in Excel
  void csv(ResultSet rs, Writer writer) throws Exception {
    ResultSetMetaData meta = rs.getMetaData();
    String[] cells = new String[meta.getColumnCount()];
    for (int i = 0; i < cells.length; i++) cells[i] = meta.getColumnLabel(i + 1).replace("\"", "\"\"");
    writer.write("\"" + String.join("\",\"", cells) + "\"\r\n");
    while (rs.next()) {
      for (int i = 0; i < cells.length; i++) cells[i] = Objects.toString(rs.getString(i + 1), "").replace("\"", "\"\"");
      writer.write("\"" + String.join("\",\"", cells) + "\"\r\n");
    }
  }

  // reset a ResultSet to the beginning
  // move a scrollable cursor before the first row
  // iterate over the query results a second time
  void beforeFirst(ResultSet rs) throws Exception {
    rs.beforeFirst();
  }

  // jump to a row of a ResultSet
  // position a scrollable cursor by row number
  // go directly to the 50th record
  void absolute(ResultSet rs, int row) throws Exception {
    boolean found = rs.absolute(row);
  }

  // iterate a ResultSet backwards
  // walk a scrollable cursor from last row to first
  // process query results in reverse
  void backwards(ResultSet rs, Consumer<ResultSet> handler) throws Exception {
    rs.afterLast();
    while (rs.previous()) handler.accept(rs);
  }

  // get the current row number
  // read the 1-based cursor position of a ResultSet
  // which record am I on while looping over results
  void row(ResultSet rs) throws Exception {
    int row = rs.getRow();
  }

  // check for the last row of a ResultSet
  // test whether the cursor is on the final record
  // JDBC has no hasNext to tell if more rows follow
  void last(ResultSet rs) throws Exception {
    boolean last = rs.isLast();
  }

  // insert a row through a ResultSet
  // add a record using an updatable cursor
  // create a new entry without writing INSERT SQL
  void insertRow(ResultSet rs, Map<String, Object> values) throws Exception {
    rs.moveToInsertRow();
    for (Map.Entry<String, Object> entry : values.entrySet()) rs.updateObject(entry.getKey(), entry.getValue());
    rs.insertRow();
    rs.moveToCurrentRow();
  }

  // delete the current ResultSet row
  // remove a record through an updatable cursor
  // drop entries from the table while looping over them
  void deleteRow(ResultSet rs) throws Exception {
    rs.deleteRow();
  }

  // set a column of the current row to NULL
  // clear a field through an updatable ResultSet
  // blank out a value while scrolling through records
  void updateNull(ResultSet rs, String column) throws Exception {
    rs.updateNull(column);
    rs.updateRow();
  }

  // refresh the current row
  // reload a ResultSet record from the database
  // pick up what another session changed in this row
  void refresh(ResultSet rs) throws Exception {
    rs.refreshRow();
  }

  // get the number of columns in a ResultSet
  // read the column count from ResultSetMetaData
  // how many fields did SELECT * give me
  void columnCount(ResultSet rs) throws Exception {
    int columns = rs.getMetaData().getColumnCount();
  }

  // check if a ResultSet has a column
  // search the result's labels for a name
  // avoid a column not found error for optional fields
  void hasColumn(ResultSet rs, String name) throws Exception {
    ResultSetMetaData meta = rs.getMetaData();
    boolean present = false;
    for (int i = 1; i <= meta.getColumnCount() && !present; i++) present = name.equalsIgnoreCase(meta.getColumnLabel(i));
  }

  // get a column index by name
  // find the position of a label in a ResultSet
  // which number is the price field in my results
  void findColumn(ResultSet rs, String name) throws Exception {
    int index = rs.findColumn(name);
  }

  // get the alias of a result column
  // read the AS label from ResultSetMetaData
  // getColumnName ignores the alias in my query
  void label(ResultSetMetaData meta, int column) throws Exception {
    String label = meta.getColumnLabel(column);
  }

  // get the Java class of a result column
  // find what type getObject will return for a field
  // will this NUMBER arrive as BigDecimal or Long
  void columnClass(ResultSetMetaData meta, int column) throws Exception {
    String className = meta.getColumnClassName(column);
  }

  // get the table of a result column
  // find a field's source table from ResultSetMetaData
  // my join has two id columns and I cannot tell them apart
  void columnTable(ResultSetMetaData meta, int column) throws Exception {
    String table = meta.getTableName(column);
  }

  // get the precision and scale of a column
  // read a field's declared size from ResultSetMetaData
  // is it DECIMAL(10,2) or something longer
  void precision(ResultSetMetaData meta, int column) throws Exception {
    int precision = meta.getPrecision(column);
    int scale = meta.getScale(column);
  }

  // check if a column is nullable
  // see whether a result field allows NULL
  // mark NOT NULL fields as required in a generated form
  void nullable(ResultSetMetaData meta, int column) throws Exception {
    boolean nullable = meta.isNullable(column) == ResultSetMetaData.columnNullable;
  }

  // check if a column is auto-increment
  // detect an identity field from ResultSetMetaData
  // which column should I leave out of my INSERT
  void autoIncrement(ResultSetMetaData meta, int column) throws Exception {
    boolean generated = meta.isAutoIncrement(column);
  }

  // convert a java.sql.Types code to a name
  // look up the JDBCType for an int constant
  // what does SQL type 12 or 93 mean
  void typeName(int sqlType) {
    String name = JDBCType.valueOf(sqlType).getName();
  }

  // check if a table exists
  // look a table up in DatabaseMetaData
  // only create the schema on the first run
  void tableExists(Connection conn, String table) throws Exception {
    try (ResultSet rs = conn.getMetaData().getTables(conn.getCatalog(), null, table, new String[] {"TABLE"})) {
      boolean exists = rs.next();
    }
  }

  // check if a table has a column
  // look a field up in DatabaseMetaData
  // run ALTER TABLE ADD only when it is still missing
  void columnExists(Connection conn, String table, String column) throws Exception {
    try (ResultSet rs = conn.getMetaData().getColumns(conn.getCatalog(), null, table, column)) {
      boolean exists = rs.next();
    }
  }

  // list all databases on a server
  // enumerate the catalogs through JDBC
  // get the result of SHOW DATABASES portably
  void catalogs(Connection conn) throws Exception {
    List<String> databases = new ArrayList<>();
    try (ResultSet rs = conn.getMetaData().getCatalogs()) {
      while (rs.next()) databases.add(rs.getString("TABLE_CAT"));
    }
  }

  // list database schemas
  // enumerate schema names from DatabaseMetaData
  // which namespaces exist besides public or dbo
  void schemas(Connection conn) throws Exception {
    List<String> schemas = new ArrayList<>();
    try (ResultSet rs = conn.getMetaData().getSchemas()) {
      while (rs.next()) schemas.add(rs.getString("TABLE_SCHEM"));
    }
  }

  // list database views
  // enumerate the VIEW objects of a schema
  // which saved queries can I select from
  void views(Connection conn, String schema) throws Exception {
    List<String> views = new ArrayList<>();
    try (ResultSet rs = conn.getMetaData().getTables(null, schema, "%", new String[] {"VIEW"})) {
      while (rs.next()) views.add(rs.getString("TABLE_NAME"));
    }
  }

  // list the indexes of a table
  // read index names and columns with getIndexInfo
  // is the field I filter on indexed
  void indexes(Connection conn, String table) throws Exception {
    Map<String, List<String>> indexes = new LinkedHashMap<>();
    try (ResultSet rs = conn.getMetaData().getIndexInfo(null, null, table, false, true)) {
      while (rs.next()) {
        String name = rs.getString("INDEX_NAME");
        if (name != null) indexes.computeIfAbsent(name, key -> new ArrayList<>()).add(rs.getString("COLUMN_NAME"));
      }
    }
  }

  // find the tables that reference a table
  // list incoming foreign keys with getExportedKeys
  // what depends on this table and blocks my delete
  void referencing(Connection conn, String table) throws Exception {
    Set<String> children = new TreeSet<>();
    try (ResultSet rs = conn.getMetaData().getExportedKeys(null, null, table)) {
      while (rs.next()) children.add(rs.getString("FKTABLE_NAME"));
    }
  }

  // list stored procedures
  // enumerate the routines of a schema through JDBC
  // what can I CALL in this database
  void procedures(Connection conn, String schema) throws Exception {
    List<String> procedures = new ArrayList<>();
    try (ResultSet rs = conn.getMetaData().getProcedures(null, schema, "%")) {
      while (rs.next()) procedures.add(rs.getString("PROCEDURE_NAME"));
    }
  }

  // list the parameters of a stored procedure
  // read argument names and types with getProcedureColumns
  // what does this database routine expect me to pass
  void procedureParameters(Connection conn, String procedure) throws Exception {
    Map<String, String> parameters = new LinkedHashMap<>();
    try (ResultSet rs = conn.getMetaData().getProcedureColumns(null, null, procedure, "%")) {
      while (rs.next()) parameters.put(rs.getString("COLUMN_NAME"), rs.getString("TYPE_NAME"));
    }
  }

  // get the default value of a column
  // read COLUMN_DEF from DatabaseMetaData
  // what does the database fill in when I omit this field
  void columnDefault(Connection conn, String table, String column) throws Exception {
    try (ResultSet rs = conn.getMetaData().getColumns(null, null, table, column)) {
      String defaultValue = rs.next() ? rs.getString("COLUMN_DEF") : null;
    }
  }

  // get the maximum length of a column
  // read COLUMN_SIZE from DatabaseMetaData
  // validate input before hitting a Data too long error
  void columnSize(Connection conn, String table, String column) throws Exception {
    try (ResultSet rs = conn.getMetaData().getColumns(null, null, table, column)) {
      OptionalInt maxLength = rs.next() ? OptionalInt.of(rs.getInt("COLUMN_SIZE")) : OptionalInt.empty();
    }
  }

  // get the JDBC driver version
  // read the driver's name and release from DatabaseMetaData
  // which connector jar is really being used
  void driver(Connection conn) throws Exception {
    DatabaseMetaData meta = conn.getMetaData();
    String driver = meta.getDriverName() + " " + meta.getDriverVersion();
  }

  // get the URL of a database connection
  // read the JDBC address from a live Connection
  // am I connected to test or production
  void url(Connection conn) throws Exception {
    String url = conn.getMetaData().getURL();
  }

  // get the database user name
  // read the login of a JDBC Connection
  // which account are my queries running as
  void user(Connection conn) throws Exception {
    String user = conn.getMetaData().getUserName();
  }

  // check if the database supports batch updates
  // ask DatabaseMetaData about batching
  // can I use addBatch with this driver
  void supportsBatch(Connection conn) throws Exception {
    boolean supported = conn.getMetaData().supportsBatchUpdates();
  }

  // check if an isolation level is supported
  // ask DatabaseMetaData about a transaction level
  // does this database offer SERIALIZABLE
  void supportsIsolation(Connection conn, int level) throws Exception {
    boolean supported = conn.getMetaData().supportsTransactionIsolationLevel(level);
  }

  // match the identifier case of a database
  // fold a table name the way the catalog stores it
  // getTables finds nothing on Oracle or H2 for my lowercase name
  void foldCase(DatabaseMetaData meta, String name) throws Exception {
    String stored = meta.storesUpperCaseIdentifiers() ? name.toUpperCase(Locale.ROOT) : meta.storesLowerCaseIdentifiers() ? name.toLowerCase(Locale.ROOT) : name;
  }

  // convert a Blob to a byte array
  // get all bytes of a java.sql.Blob
  // my entity has a Blob field and I need byte[]
  void blobBytes(Blob blob) throws Exception {
    byte[] data = blob.getBytes(1, Math.toIntExact(blob.length()));
  }

  // convert a byte array to a Blob
  // wrap bytes in a SerialBlob
  // make a java.sql.Blob without having a connection
  void bytesBlob(byte[] data) throws Exception {
    Blob blob = new javax.sql.rowset.serial.SerialBlob(data);
  }

  // convert a Blob to a string
  // decode a java.sql.Blob as UTF-8 text
  // someone stored JSON in a binary column
  void blobText(Blob blob) throws Exception {
    try (InputStream in = blob.getBinaryStream()) {
      String text = new String(in.readAllBytes(), StandardCharsets.UTF_8);
    }
  }

  // convert a Blob to an InputStream
  // open the binary stream of a java.sql.Blob
  // hand a stored image to ImageIO
  void blobStream(Blob blob) throws Exception {
    InputStream in = blob.getBinaryStream();
  }

  // create a Blob from a stream
  // fill a driver-made Blob with InputStream data
  // the procedure needs a native BLOB argument
  void createBlob(Connection conn, InputStream in) throws Exception {
    Blob blob = conn.createBlob();
    try (OutputStream out = blob.setBinaryStream(1)) {
      in.transferTo(out);
    }
  }

  // convert a string to a Clob
  // create a java.sql.Clob holding some text
  // setClob will not take my String
  void createClob(Connection conn, String text) throws Exception {
    Clob clob = conn.createClob();
    clob.setString(1, text);
  }

  // read the start of a Clob
  // get the first n characters of a large text object
  // show a preview without fetching the entire CLOB
  void clobPreview(Clob clob, int length) throws Exception {
    String preview = clob.getSubString(1, (int) Math.min(length, clob.length()));
  }

  // free a Blob
  // release the resources of a large object
  // temporary LOBs keep filling up the Oracle temp tablespace
  void free(Blob blob) throws Exception {
    blob.free();
  }

  // convert a SQL array to a list
  // unpack a java.sql.Array into Java elements
  // use a Postgres text[] value as a List
  void arrayList(java.sql.Array array) throws Exception {
    List<Object> items = Arrays.asList((Object[]) array.getArray());
  }

  // create a SQL struct
  // build a user-defined object type value with createStruct
  // pass an Oracle OBJECT to a procedure
  void struct(Connection conn, String typeName, Object[] attributes) throws Exception {
    Struct struct = conn.createStruct(typeName, attributes);
  }

  // read the fields of a SQL struct
  // get the attributes of an object-type column
  // the driver hands me a STRUCT instead of plain values
  void structFields(ResultSet rs, String column) throws Exception {
    Object[] attributes = ((Struct) rs.getObject(column)).getAttributes();
  }

  // run a query into a CachedRowSet
  // execute a command on a disconnected row set
  // keep using the rows after the connection is closed
  void rowSet(Connection conn, String sql) throws Exception {
    CachedRowSet rows = RowSetProvider.newFactory().createCachedRowSet();
    rows.setCommand(sql);
    rows.execute(conn);
  }

  // save row set changes to the database
  // write an edited CachedRowSet back with acceptChanges
  // sync my offline edits to the table
  void accept(CachedRowSet rows, Connection conn) throws Exception {
    conn.setAutoCommit(false);
    rows.acceptChanges(conn);
  }

  // discard row set changes
  // restore a CachedRowSet to its original values
  // the user pressed Cancel after editing the grid
  void restore(CachedRowSet rows) throws Exception {
    rows.restoreOriginal();
  }

  // copy a CachedRowSet
  // make an independent duplicate of disconnected rows
  // give each thread its own snapshot of the query result
  void copy(CachedRowSet rows) throws Exception {
    CachedRowSet copy = rows.createCopy();
  }

  // convert a ResultSet to XML
  // serialize query results with a WebRowSet
  // dump rows and their metadata as an XML document
  void webRowSet(ResultSet rs, Writer writer) throws Exception {
    try (WebRowSet rows = RowSetProvider.newFactory().createWebRowSet()) {
      rows.writeXml(rs, writer);
    }
  }

  // join two row sets in memory
  // combine CachedRowSets on a column with JoinRowSet
  // match up results that come from two different databases
  void join(CachedRowSet left, CachedRowSet right, String column) throws Exception {
    JoinRowSet joined = RowSetProvider.newFactory().createJoinRowSet();
    joined.addRowSet(left, column);
    joined.addRowSet(right, column);
  }

  // create a JdbcRowSet
  // run a query on a row set that manages its own connection
  // get scrollable results from just a URL, login and SQL
  void jdbcRowSet(String url, String user, String password, String sql) throws Exception {
    JdbcRowSet rows = RowSetProvider.newFactory().createJdbcRowSet();
    rows.setUrl(url);
    rows.setUsername(user);
    rows.setPassword(password);
    rows.setCommand(sql);
    rows.execute();
  }

  // read a column by position
  // get a ResultSet value using its 1-based index
  // Column Index out of range, 0 < 1 when I use my array index
  void byIndex(ResultSet rs, int zeroBasedIndex) throws Exception {
    Object value = rs.getObject(zeroBasedIndex + 1);
  }

  // read a double column
  // get a floating-point number from the current row
  // fetch the AVG result of my query
  void floating(ResultSet rs, String column) throws Exception {
    double value = rs.getDouble(column);
  }

  // read a Y or N column as a boolean
  // convert a CHAR(1) flag from a ResultSet
  // the legacy table stores yes and no as letters
  void flag(ResultSet rs, String column) throws Exception {
    boolean value = "Y".equalsIgnoreCase(rs.getString(column));
  }

  // read a padded CHAR column
  // trim the trailing spaces of a fixed-width database value
  // my string comparison fails on values from a CHAR(10) field
  void padded(ResultSet rs, String column) throws Exception {
    String raw = rs.getString(column);
    String value = raw == null ? null : raw.stripTrailing();
  }

  // move to the first row of a ResultSet
  // position a scrollable cursor on its first record
  // implement the First button of my record browser
  void first(ResultSet rs) throws Exception {
    boolean found = rs.first();
  }

  // check if a ResultSet is scrollable
  // inspect the cursor type of query results
  // may I call last or previous on these rows
  void isScrollable(ResultSet rs) throws Exception {
    boolean scrollable = rs.getType() != ResultSet.TYPE_FORWARD_ONLY;
  }

  // close a ResultSet and its statement
  // release the Statement that produced some results
  // ORA-01000: maximum open cursors exceeded
  void closeBoth(ResultSet rs) throws Exception {
    try (Statement st = rs.getStatement()) {
      rs.close();
    }
  }

  // convert a ResultSet to a Stream
  // wrap query rows in a lazy java.util.stream
  // use filter and collect directly on JDBC results
  <T> void stream(ResultSet rs, Function<ResultSet, T> mapper) {
    java.util.stream.Stream<T> rows = java.util.stream.StreamSupport.stream(new Spliterators.AbstractSpliterator<T>(Long.MAX_VALUE, Spliterator.ORDERED) {
      @Override public boolean tryAdvance(Consumer<? super T> action) {
        try {
          if (!rs.next()) return false;
        } catch (SQLException e) {
          throw new IllegalStateException(e);
        }
        action.accept(mapper.apply(rs));
        return true;
      }
    }, false);
  }

  // list the data types a database supports
  // read type names with getTypeInfo
  // what may I put in a CREATE TABLE on this server
  void typeInfo(Connection conn) throws Exception {
    List<String> types = new ArrayList<>();
    try (ResultSet rs = conn.getMetaData().getTypeInfo()) {
      while (rs.next()) types.add(rs.getString("TYPE_NAME"));
    }
  }

  // get the identifier quote character
  // ask DatabaseMetaData how names are delimited
  // does this database use backticks or double quotes
  void quoteString(Connection conn) throws Exception {
    String quote = conn.getMetaData().getIdentifierQuoteString();
  }
}
