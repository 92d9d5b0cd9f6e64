import java.io.*;
import java.math.*;
import java.sql.*;
import java.util.ArrayList;
import java.util.List;
import javax.sql.*;
import javax.sql.rowset.*;

class JdbcColumnCallTasks {
  // read a java.sql.Date column
  // get a DATE value from a ResultSet
  // fetch the birth date of the current row as a SQL date
  void date(ResultSet rs, String column) throws Exception {
    Date date = rs.getDate(column);
  }

  // read a java.sql.Time column
  // get a Time value from a ResultSet
  // my old JDBC driver cannot return a LocalTime
  void time(ResultSet rs, String column) throws Exception {
    Time time = rs.getTime(column);
  }

  // read a float column
  // get a REAL value from a ResultSet
  // fetch a single precision number from the current row
  void floatColumn(ResultSet rs, String column) throws Exception {
    float value = rs.getFloat(column);
  }

  // read a SMALLINT column
  // get a short from a ResultSet
  // fetch a 16-bit number from the current row
  void shortColumn(ResultSet rs, String column) throws Exception {
    short value = rs.getShort(column);
  }

  // get a Blob from a result set
  // read a BLOB column as a java.sql.Blob
  // fetch a handle to the stored image of the current row
  void blob(ResultSet rs, String column) throws Exception {
    Blob blob = rs.getBlob(column);
  }

  // get a Clob from a result set
  // read a CLOB column as a java.sql.Clob
  // fetch a handle to the long text of the current row
  void clob(ResultSet rs, String column) throws Exception {
    Clob clob = rs.getClob(column);
  }

  // read an NVARCHAR column
  // get a national character string from a ResultSet
  // fetch Unicode text from SQL Server
  void nstring(ResultSet rs, String column) throws Exception {
    String text = rs.getNString(column);
  }

  // check for the first row of a ResultSet
  // test whether the cursor is on row one
  // write the header only for the first record
  void first(ResultSet rs) throws Exception {
    boolean first = rs.isFirst();
  }

  // check if a ResultSet is exhausted
  // test whether the cursor is after the last row
  // why do I get "After end of result set"
  void afterLast(ResultSet rs) throws Exception {
    boolean exhausted = rs.isAfterLast();
  }

  // skip rows in a ResultSet
  // move a scrollable cursor by a relative offset
  // go ten records forward or back from the current one
  void relative(ResultSet rs, int rows) throws Exception {
    boolean onRow = rs.relative(rows);
  }

  // check if a ResultSet is closed
  // test whether query results can still be read
  // "Operation not allowed after ResultSet closed"
  void closed(ResultSet rs) throws Exception {
    boolean closed = rs.isClosed();
  }

  // check if a ResultSet is updatable
  // read the concurrency mode of a ResultSet
  // updateRow says that my results are read-only
  void updatable(ResultSet rs) throws Exception {
    boolean updatable = rs.getConcurrency() == ResultSet.CONCUR_UPDATABLE;
  }

  // change the fetch size of an open ResultSet
  // load more rows per round trip from a ResultSet
  // reading a ref cursor is slow, ten rows at a time
  void fetchSize(ResultSet rs, int rows) throws Exception {
    rs.setFetchSize(rows);
  }

  // update an int column through a ResultSet
  // write a number to the current row of an updatable ResultSet
  // change the quantity while looping over query results
  void updateInt(ResultSet rs, String column, int value) throws Exception {
    rs.updateInt(column, value);
    rs.updateRow();
  }

  // update a decimal column through a ResultSet
  // write a BigDecimal to the current row of an updatable ResultSet
  // change the price while looping over query results
  void updateDecimal(ResultSet rs, String column, BigDecimal value) throws Exception {
    rs.updateBigDecimal(column, value);
    rs.updateRow();
  }

  // stamp the current row with the time
  // write a Timestamp to an updatable ResultSet
  // set processed_at on each record as I read it
  void updateTimestamp(ResultSet rs, String column) throws Exception {
    rs.updateTimestamp(column, new Timestamp(System.currentTimeMillis()));
    rs.updateRow();
  }

  // undo pending changes to the current row
  // cancel ResultSet updates before updateRow
  // the user pressed Cancel while editing a record
  void cancelUpdates(ResultSet rs) throws Exception {
    rs.cancelRowUpdates();
  }

  // get the real name of a result column
  // read the underlying column name from ResultSetMetaData
  // which table field is behind this alias
  void columnName(ResultSetMetaData metaData, int column) throws Exception {
    String name = metaData.getColumnName(column);
  }

  // get the JDBC type code of a column
  // read the java.sql.Types constant from ResultSetMetaData
  // switch on whether a result column is VARCHAR or INTEGER
  void columnType(ResultSetMetaData metaData, int column) throws Exception {
    int type = metaData.getColumnType(column);
  }

  // get the display width of a column
  // read the column display size from ResultSetMetaData
  // how many characters should I pad query output to
  void displaySize(ResultSetMetaData metaData, int column) throws Exception {
    int width = metaData.getColumnDisplaySize(column);
  }

  // bind a float parameter
  // set a REAL value on a PreparedStatement
  // pass a single precision number to a SQL placeholder
  void setFloat(PreparedStatement statement, int index, float value) throws Exception {
    statement.setFloat(index, value);
  }

  // bind a short parameter
  // set a SMALLINT value on a PreparedStatement
  // pass a 16-bit number to a SQL placeholder
  void setShort(PreparedStatement statement, int index, short value) throws Exception {
    statement.setShort(index, value);
  }

  // bind a Blob parameter
  // set a java.sql.Blob on a PreparedStatement
  // insert a large binary object that I already hold
  void setBlob(PreparedStatement statement, int index, Blob blob) throws Exception {
    statement.setBlob(index, blob);
  }

  // bind a Reader as a CLOB
  // set a CLOB parameter of a PreparedStatement from a character stream
  // insert a huge text file without loading it into a String
  void setClob(PreparedStatement statement, int index, Reader reader) throws Exception {
    statement.setClob(index, reader);
  }

  // set a stored procedure parameter by name
  // bind a named string argument on a CallableStatement
  // pass p_name to a procedure without counting question marks
  void namedString(CallableStatement call, String name, String value) throws Exception {
    call.setString(name, value);
  }

  // pass a named int to a stored procedure
  // bind an integer argument of a CallableStatement by name
  // set p_id to 42 in a procedure call
  void namedInt(CallableStatement call, String name, int value) throws Exception {
    call.setInt(name, value);
  }

  // pass NULL to a stored procedure
  // set a named CallableStatement parameter to SQL NULL
  // leave an optional procedure argument empty
  void namedNull(CallableStatement call, String name, int sqlType) throws Exception {
    call.setNull(name, sqlType);
  }

  // pass a map of arguments to a stored procedure
  // bind every named parameter of a CallableStatement
  // fill a procedure call from names and values
  void namedMap(CallableStatement call, java.util.Map<String, Object> arguments) throws Exception {
    for (java.util.Map.Entry<String, Object> argument : arguments.entrySet()) {
      call.setObject(argument.getKey(), argument.getValue());
    }
  }

  // read a nullable OUT parameter
  // check wasNull after reading a long from a CallableStatement
  // my procedure returns NULL but I get 0
  void outNullable(CallableStatement call, int index) throws Exception {
    long raw = call.getLong(index);
    Long value = call.wasNull() ? null : raw;
  }

  // read a boolean OUT parameter
  // get a true or false result from a CallableStatement
  // fetch the success flag of a stored procedure
  void outBoolean(CallableStatement call, int index) throws Exception {
    boolean value = call.getBoolean(index);
  }

  // read a double OUT parameter
  // get a floating point result from a CallableStatement
  // fetch the average that a stored procedure computed
  void outDouble(CallableStatement call, int index) throws Exception {
    double value = call.getDouble(index);
  }

  // read a timestamp OUT parameter
  // get a date and time result from a CallableStatement
  // fetch the last login time from a stored procedure
  void outTimestamp(CallableStatement call, int index) throws Exception {
    Timestamp value = call.getTimestamp(index);
  }

  // read an array OUT parameter
  // get a SQL ARRAY from a CallableStatement
  // my stored procedure returns a list of values
  void outArray(CallableStatement call, int index) throws Exception {
    Array array = call.getArray(index);
  }

  // read a CLOB OUT parameter
  // get a Clob from a CallableStatement
  // my stored procedure returns a long JSON or XML text
  void outClob(CallableStatement call, int index) throws Exception {
    Clob clob = call.getClob(index);
  }

  // close a SQL statement
  // release a JDBC Statement
  // "maximum open cursors exceeded" after many queries
  void closeStatement(Statement statement) throws Exception {
    statement.close();
  }

  // check if a statement is closed
  // test whether a JDBC Statement is still usable
  // "No operations allowed after statement closed"
  void statementClosed(Statement statement) throws Exception {
    boolean closed = statement.isClosed();
  }

  // get the connection of a statement
  // find the Connection that created a JDBC Statement
  // I need to commit but only have the statement
  void statementConnection(Statement statement) throws Exception {
    Connection connection = statement.getConnection();
  }

  // execute a batch with long update counts
  // run a Statement batch with executeLargeBatch
  // the affected row counts of my batch overflow an int
  void largeBatch(Statement statement) throws Exception {
    long[] counts = statement.executeLargeBatch();
  }

  // check if a name is a plain SQL identifier
  // validate a table or column name with a Statement
  // does this user-supplied name contain only safe characters
  void simpleIdentifier(Statement statement, String name) throws Exception {
    boolean simple = statement.isSimpleIdentifier(name);
  }

  // get the current database schema
  // read the default schema of a JDBC Connection
  // in which schema do my unqualified table names resolve
  void schema(Connection connection) throws Exception {
    String schema = connection.getSchema();
  }

  // check if a database connection is read-only
  // test the read-only mode of a JDBC Connection
  // did the pool hand me a connection that cannot write
  void readOnly(Connection connection) throws Exception {
    boolean readOnly = connection.isReadOnly();
  }

  // get and clear the warnings of a connection
  // take the pending SQLWarning from a JDBC Connection
  // see the notices that the database sent at login
  void warnings(Connection connection) throws Exception {
    SQLWarning warning = connection.getWarnings();
    connection.clearWarnings();
  }

  // check if there is a driver for a JDBC URL
  // look up the Driver for a URL in DriverManager
  // find out early whether I will get "No suitable driver"
  void driver(String url) throws Exception {
    Driver driver = DriverManager.getDriver(url);
  }

  // get the major version of a database
  // read the server's version numbers from DatabaseMetaData
  // am I talking to MySQL 5 or 8
  void version(DatabaseMetaData metaData) throws Exception {
    int major = metaData.getDatabaseMajorVersion();
    int minor = metaData.getDatabaseMinorVersion();
  }

  // check if a database supports transactions
  // ask DatabaseMetaData about transaction support
  // will rollback do anything on this server
  void transactions(DatabaseMetaData metaData) throws Exception {
    boolean supported = metaData.supportsTransactions();
  }

  // check if a driver returns generated keys
  // ask DatabaseMetaData about getGeneratedKeys support
  // can I get auto-increment ids back from this database
  void generatedKeys(DatabaseMetaData metaData) throws Exception {
    boolean supported = metaData.supportsGetGeneratedKeys();
  }

  // check if a driver supports scrollable results
  // ask DatabaseMetaData about a ResultSet type
  // can cursors move backwards on this database
  void scrollable(DatabaseMetaData metaData) throws Exception {
    boolean supported = metaData.supportsResultSetType(ResultSet.TYPE_SCROLL_INSENSITIVE);
  }

  // list the reserved words of a database
  // get the vendor's SQL keywords from DatabaseMetaData
  // which non-standard names can I not use for columns
  void keywords(DatabaseMetaData metaData) throws Exception {
    String[] keywords = metaData.getSQLKeywords().split(",");
  }

  // escape underscores in a metadata table name
  // use the search string escape of DatabaseMetaData
  // getColumns for my_table also matches other tables
  void escapePattern(DatabaseMetaData metaData, String table) throws Exception {
    String pattern = table.replace("_", metaData.getSearchStringEscape() + "_");
  }

  // list the functions in a database schema
  // get user-defined function names from DatabaseMetaData
  // which SQL functions can I call here
  void functions(DatabaseMetaData metaData, String schema) throws Exception {
    List<String> names = new ArrayList<>();
    try (ResultSet rs = metaData.getFunctions(null, schema, "%")) {
      while (rs.next()) {
        names.add(rs.getString("FUNCTION_NAME"));
      }
    }
  }

  // get a Reader for a Clob
  // open the character stream of a java.sql.Clob
  // read a huge text value piece by piece
  void clobReader(Clob clob) throws Exception {
    Reader reader = clob.getCharacterStream();
  }

  // write text into a Clob through a stream
  // fill a java.sql.Clob with a Writer
  // copy a large document from a Reader into a CLOB
  void clobWriter(Clob clob, Reader reader) throws Exception {
    try (Writer writer = clob.setCharacterStream(1)) {
      reader.transferTo(writer);
    }
  }

  // free a Clob
  // release the resources of a java.sql.Clob
  // temporary text LOBs fill up my Oracle temp space
  void freeClob(Clob clob) throws Exception {
    clob.free();
  }

  // overwrite the contents of a Blob
  // write bytes to a java.sql.Blob and cut off the rest
  // old data remains at the end after I store a shorter value
  void overwriteBlob(Blob blob, byte[] data) throws Exception {
    blob.setBytes(1, data);
    blob.truncate(data.length);
  }

  // compare two SQL timestamps
  // check whether one Timestamp is before another
  // was this row created earlier than that one
  void before(Timestamp first, Timestamp second) {
    boolean earlier = first.before(second);
  }

  // check if a SQL timestamp is in the future
  // test whether a Timestamp is after now
  // is the expires_at value still ahead of us
  void future(Timestamp timestamp) {
    boolean future = timestamp.after(new Timestamp(System.currentTimeMillis()));
  }

  // get the nanoseconds of a SQL timestamp
  // read the fractional second of a Timestamp
  // getTime loses the microseconds from the database
  void nanos(Timestamp timestamp) {
    int nanos = timestamp.getNanos();
  }

  // drop the fractional seconds of a SQL timestamp
  // set the nanos of a Timestamp to zero
  // MySQL rounds my milliseconds up to the next second
  void dropNanos(Timestamp timestamp) {
    timestamp.setNanos(0);
  }

  // count the rows of a CachedRowSet
  // get the size of a disconnected row set
  // how many records are in my CachedRowSet
  void rowSetSize(CachedRowSet rowSet) {
    int count = rowSet.size();
  }

  // load the next page of a CachedRowSet
  // fetch the following chunk of a paged row set
  // show more records from a CachedRowSet with a page size
  void nextPage(CachedRowSet rowSet) throws Exception {
    boolean loaded = rowSet.nextPage();
  }

  // tell a CachedRowSet which table to update
  // set the table name and key column of a row set
  // acceptChanges fails because no table is specified
  void rowSetTable(CachedRowSet rowSet, String table, int keyColumn) throws Exception {
    rowSet.setTableName(table);
    rowSet.setKeyColumns(new int[] {keyColumn});
  }

  // bind a parameter of a RowSet
  // set a placeholder value in a RowSet command
  // fill in the question mark before executing a row set
  void rowSetParameter(RowSet rowSet, int index, Object value) throws Exception {
    rowSet.setObject(index, value);
  }
}
