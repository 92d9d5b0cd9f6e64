import java.io.*;
import java.math.*;
import java.nio.file.*;
import java.sql.*;
import java.time.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;
import javax.sql.*;

class SqlStatementTasks {
  // connect to MySQL
  // open a jdbc:mysql connection from host and database name
  // what does the JDBC URL for a MySQL server look like
  void mysql(String host, String database, String user, String password) throws Exception {
    Connection conn = DriverManager.getConnection("jdbc:mysql://" + host + ":3306/" + database, user, password);
  }

  // connect to PostgreSQL
  // open a jdbc:postgresql connection from host and database name
  // reach my Postgres server on port 5432 from Java
  void postgres(String host, String database, String user, String password) throws Exception {
    Connection conn = DriverManager.getConnection("jdbc:postgresql://" + host + ":5432/" + database, user, password);
  }

  // open a SQLite database
  // connect to a local .db file through JDBC
  // store data in a single file with no database server
  void sqlite(Path file) throws Exception {
    Connection conn = DriverManager.getConnection("jdbc:sqlite:" + file);
  }

  // connect to an in-memory database
  // open an H2 mem database that lives until the JVM exits
  // I need a throwaway SQL database for unit tests
  void h2(String name) throws Exception {
    Connection conn = DriverManager.getConnection("jdbc:h2:mem:" + name + ";DB_CLOSE_DELAY=-1");
  }

  // connect to Oracle
  // open a thin driver connection by service name
  // what is the JDBC URL format for an Oracle database
  void oracle(String host, String service, String user, String password) throws Exception {
    Connection conn = DriverManager.getConnection("jdbc:oracle:thin:@//" + host + ":1521/" + service, user, password);
  }

  // connect to SQL Server
  // open an encrypted jdbc:sqlserver connection
  // reach a Microsoft MSSQL or Azure SQL database from Java
  void sqlServer(String host, String database, String user, String password) throws Exception {
    Connection conn = DriverManager.getConnection("jdbc:sqlserver://" + host + ":1433;encrypt=true;databaseName=" + database, user, password);
  }

  // connect to a database with properties
  // pass driver options to DriverManager in a Properties object
  // set ssl and timeouts without stuffing them into the JDBC URL
  void withProperties(String url, Properties options) throws Exception {
    Connection conn = DriverManager.getConnection(url, options);
  }

  // connect to a database using environment variables
  // read the JDBC URL and credentials from the environment
  // keep the database password out of my source code
  void fromEnv() throws Exception {
    Connection conn = DriverManager.getConnection(System.getenv("DB_URL"), System.getenv("DB_USER"), System.getenv("DB_PASSWORD"));
  }

  // borrow a connection from a DataSource
  // use a pooled connection and give it back afterwards
  // my pool runs dry because connections are never returned
  void borrow(DataSource dataSource, Consumer<Connection> work) throws Exception {
    try (Connection conn = dataSource.getConnection()) {
      work.accept(conn);
    }
  }

  // list the registered JDBC drivers
  // enumerate what DriverManager has loaded
  // debug a No suitable driver found error
  void drivers() {
    List<Driver> drivers = Collections.list(DriverManager.getDrivers());
  }

  // register a JDBC driver
  // add a Driver instance to DriverManager by hand
  // automatic driver discovery fails in my shaded jar
  void registerDriver(Driver driver) throws Exception {
    DriverManager.registerDriver(driver);
  }

  // deregister JDBC drivers
  // unload the drivers that one class loader registered
  // Tomcat warns about a JDBC driver memory leak on undeploy
  void deregister(ClassLoader loader) throws Exception {
    for (Driver driver : Collections.list(DriverManager.getDrivers())) {
      if (driver.getClass().getClassLoader() == loader) DriverManager.deregisterDriver(driver);
    }
  }

  // set the database login timeout
  // limit how long DriverManager waits to connect
  // getConnection hangs when the database host is unreachable
  void loginTimeout(int seconds) {
    DriverManager.setLoginTimeout(seconds);
  }

  // enable JDBC driver logging
  // send DriverManager tracing to standard error
  // see what happens while a database connection is being made
  void driverLog() {
    DriverManager.setLogWriter(new PrintWriter(System.err, true));
  }

  // set a network timeout on a database connection
  // bound how long a JDBC call waits for the server
  // queries hang forever after a firewall drops the link
  void networkTimeout(Connection conn, Executor executor, int millis) throws Exception {
    conn.setNetworkTimeout(executor, millis);
  }

  // close a database connection
  // release a JDBC Connection if it is still open
  // disconnect from MySQL when the app shuts down
  void close(Connection conn) throws Exception {
    if (conn != null && !conn.isClosed()) conn.close();
  }

  // switch the database schema
  // set the default schema of a Connection
  // avoid prefixing each table name for this tenant
  void schema(Connection conn, String schema) throws Exception {
    conn.setSchema(schema);
  }

  // switch to another database
  // change the catalog of a Connection
  // what is the JDBC way to run USE mydb
  void catalog(Connection conn, String database) throws Exception {
    conn.setCatalog(database);
  }

  // get the current database name
  // read the catalog of a Connection
  // which database is this session working in
  void currentCatalog(Connection conn) throws Exception {
    String database = conn.getCatalog();
  }

  // set the application name on a connection
  // label a database session with JDBC client info
  // let the DBA see which service owns each session
  void clientInfo(Connection conn, String name) throws Exception {
    conn.setClientInfo("ApplicationName", name);
  }

  // unwrap a pooled connection
  // get the vendor's native Connection behind a proxy
  // casting a Hikari connection to OracleConnection fails
  <T> void unwrap(Connection conn, Class<T> type) throws Exception {
    T nativeConnection = conn.unwrap(type);
  }

  // begin a transaction
  // turn off auto-commit on a Connection
  // stop each SQL statement from being saved immediately
  void begin(Connection conn) throws Exception {
    conn.setAutoCommit(false);
  }

  // commit a transaction
  // make pending JDBC changes permanent
  // my insert ran without errors but the row is not in the table
  void commit(Connection conn) throws Exception {
    conn.commit();
  }

  // roll back a transaction
  // undo the uncommitted changes of a Connection
  // cancel everything written since the last commit
  void rollback(Connection conn) throws Exception {
    conn.rollback();
  }

  // check if auto-commit is on
  // read the commit mode of a Connection
  // am I inside a manual transaction right now
  void autoCommit(Connection conn) throws Exception {
    boolean autoCommit = conn.getAutoCommit();
  }

  // create a savepoint
  // mark a named point inside a JDBC transaction
  // be able to undo only the next few statements
  void savepoint(Connection conn, String name) throws Exception {
    Savepoint savepoint = conn.setSavepoint(name);
  }

  // release a savepoint
  // discard a Savepoint that is no longer needed
  // the risky step succeeded, so free its rollback marker
  void releaseSavepoint(Connection conn, Savepoint savepoint) throws Exception {
    conn.releaseSavepoint(savepoint);
  }

  // get the transaction isolation level
  // read the isolation constant of a Connection
  // is this session READ COMMITTED or REPEATABLE READ
  void isolation(Connection conn) throws Exception {
    int level = conn.getTransactionIsolation();
  }

  // run a callback in a transaction
  // commit a Callable's work or roll it back, then restore auto-commit
  // write a reusable all-or-nothing wrapper for plain JDBC
  <T> void inTransaction(Connection conn, Callable<T> work) throws Exception {
    boolean previous = conn.getAutoCommit();
    conn.setAutoCommit(false);
    try {
      T result = work.call();
      conn.commit();
    } catch (Throwable e) {
      conn.rollback();
      throw e;
    } finally {
      conn.setAutoCommit(previous);
    }
  }

  // retry a transaction after a deadlock
  // rerun database work on a serialization failure
  // concurrent updates sometimes fail with SQL state 40001
  void retryDeadlock(Connection conn, Callable<?> work, int maxAttempts) throws Exception {
    for (int attempt = 1; ; attempt++) {
      try {
        work.call();
        conn.commit();
        break;
      } catch (SQLException e) {
        conn.rollback();
        boolean retryable = "40001".equals(e.getSQLState()) || "40P01".equals(e.getSQLState());
        if (!retryable || attempt >= maxAttempts) throw e;
      }
    }
  }

  // lock a row for update
  // read a record with SELECT FOR UPDATE
  // stop two transactions from changing the same balance at once
  void lockRow(Connection conn, long id) throws Exception {
    try (PreparedStatement ps = conn.prepareStatement("SELECT balance FROM accounts WHERE id = ? FOR UPDATE")) {
      ps.setLong(1, id);
      try (ResultSet rs = ps.executeQuery()) {
        BigDecimal balance = rs.next() ? rs.getBigDecimal(1) : null;
      }
    }
  }

  // update with optimistic locking
  // check a version column when saving a row
  // detect that someone else edited the record in the meantime
  void optimistic(Connection conn, long id, int version, String name) throws Exception {
    try (PreparedStatement ps = conn.prepareStatement("UPDATE users SET name = ?, version = version + 1 WHERE id = ? AND version = ?")) {
      ps.setString(1, name);
      ps.setLong(2, id);
      ps.setInt(3, version);
      if (ps.executeUpdate() == 0) throw new ConcurrentModificationException("Stale row " + id);
    }
  }

  // create a prepared statement
  // precompile SQL that has ? placeholders
  // get a PreparedStatement from my connection
  void prepare(Connection conn, String sql) throws Exception {
    PreparedStatement ps = conn.prepareStatement(sql);
  }

  // get the number of affected rows
  // execute a prepared INSERT, UPDATE or DELETE
  // executeQuery says it cannot issue data manipulation statements
  void update(PreparedStatement ps) throws Exception {
    int affected = ps.executeUpdate();
  }

  // execute a prepared query
  // get the ResultSet of a PreparedStatement
  // the parameters are set, now run the SELECT
  void query(PreparedStatement ps) throws Exception {
    ResultSet rs = ps.executeQuery();
  }

  // run a SQL script file
  // execute the semicolon-terminated statements of a simple .sql file
  // load schema.sql into my test database
  void script(Connection conn, Path script) throws Exception {
    try (Statement st = conn.createStatement()) {
      for (String sql : Files.readString(script).split("(?m);\\s*$")) {
        if (!sql.isBlank()) st.execute(sql);
      }
    }
  }

  // drop a table if it exists
  // remove a database table with JDBC
  // get rid of the old table before recreating it
  void drop(Connection conn) throws Exception {
    try (Statement st = conn.createStatement()) {
      st.executeUpdate("DROP TABLE IF EXISTS users");
    }
  }

  // delete all rows from a table
  // truncate a table with JDBC
  // wipe the test data but keep the structure
  void truncate(Connection conn) throws Exception {
    try (Statement st = conn.createStatement()) {
      st.executeUpdate("TRUNCATE TABLE users");
    }
  }

  // search with LIKE in a prepared statement
  // bind a contains pattern with its wildcards escaped
  // LIKE '%?%' does not work as a placeholder
  void like(Connection conn, String term) throws Exception {
    List<String> names = new ArrayList<>();
    try (PreparedStatement ps = conn.prepareStatement("SELECT name FROM users WHERE name LIKE ? ESCAPE '!'")) {
      ps.setString(1, "%" + term.replaceAll("[!%_]", "!$0") + "%");
      try (ResultSet rs = ps.executeQuery()) {
        while (rs.next()) names.add(rs.getString(1));
      }
    }
  }

  // delete rows by a list of ids
  // remove the record of each key in a List with one JDBC batch
  // the user ticked several entries and all of them must go from the table
  void deleteByIds(Connection conn, List<Long> ids) throws Exception {
    try (PreparedStatement ps = conn.prepareStatement("DELETE FROM users WHERE id = ?")) {
      for (long id : ids) {
        ps.setLong(1, id);
        ps.addBatch();
      }
      int[] deleted = ps.executeBatch();
    }
  }

  // paginate a SQL query
  // fetch one page of rows with LIMIT and OFFSET
  // show 20 database records at a time
  void page(Connection conn, int page, int pageSize) throws Exception {
    List<String> names = new ArrayList<>();
    try (PreparedStatement ps = conn.prepareStatement("SELECT name FROM users ORDER BY id LIMIT ? OFFSET ?")) {
      ps.setInt(1, pageSize);
      ps.setLong(2, (long) page * pageSize);
      try (ResultSet rs = ps.executeQuery()) {
        while (rs.next()) names.add(rs.getString(1));
      }
    }
  }

  // query rows between two dates
  // bind a start and end LocalDate to a range condition
  // get the orders placed during last month
  void between(Connection conn, LocalDate start, LocalDate end) throws Exception {
    List<Long> ids = new ArrayList<>();
    try (PreparedStatement ps = conn.prepareStatement("SELECT id FROM orders WHERE order_date BETWEEN ? AND ?")) {
      ps.setObject(1, start);
      ps.setObject(2, end);
      try (ResultSet rs = ps.executeQuery()) {
        while (rs.next()) ids.add(rs.getLong(1));
      }
    }
  }

  // insert or update a row
  // upsert with ON CONFLICT in PostgreSQL or SQLite
  // save a setting whether or not its key already exists
  void upsert(Connection conn, String name, String content) throws Exception {
    try (PreparedStatement ps = conn.prepareStatement("INSERT INTO settings(name, content) VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET content = EXCLUDED.content")) {
      ps.setString(1, name);
      ps.setString(2, content);
      ps.executeUpdate();
    }
  }

  // update a row and insert it if missing
  // do a portable upsert by checking the update count
  // my database has no MERGE or ON CONFLICT syntax
  void portableUpsert(PreparedStatement update, PreparedStatement insert) throws Exception {
    if (update.executeUpdate() == 0) insert.executeUpdate();
  }

  // get the next value of a sequence
  // call nextval on a PostgreSQL sequence
  // reserve an id before inserting the row
  void sequence(Connection conn, String sequence) throws Exception {
    try (PreparedStatement ps = conn.prepareStatement("SELECT nextval(CAST(? AS regclass))")) {
      ps.setString(1, sequence);
      try (ResultSet rs = ps.executeQuery()) {
        rs.next();
        long id = rs.getLong(1);
      }
    }
  }

  // ask for a specific generated column
  // prepare an insert that returns a named key
  // Oracle gives me a ROWID instead of the new id
  void keyColumn(Connection conn, String sql, String column) throws Exception {
    PreparedStatement ps = conn.prepareStatement(sql, new String[] {column});
  }

  // get all generated keys of a batch
  // collect the auto-increment ids after executeBatch
  // I inserted many rows and need each new id
  void batchKeys(Statement st) throws Exception {
    List<Long> ids = new ArrayList<>();
    try (ResultSet keys = st.getGeneratedKeys()) {
      while (keys.next()) ids.add(keys.getLong(1));
    }
  }

  // quote a SQL identifier
  // escape a dynamic table or column name with enquoteIdentifier
  // a ? placeholder cannot stand for a table name
  void quote(Statement st, String name) throws Exception {
    String quoted = st.enquoteIdentifier(name, true);
  }

  // bind a string parameter
  // set a VARCHAR value on a PreparedStatement
  // a name like O'Brien breaks my SQL
  void setString(PreparedStatement ps, int index, String value) throws Exception {
    ps.setString(index, value);
  }

  // bind an int parameter
  // set a whole number on a PreparedStatement
  // fill the question mark with a quantity
  void setInt(PreparedStatement ps, int index, int value) throws Exception {
    ps.setInt(index, value);
  }

  // bind a nullable Integer
  // set a boxed number or SQL NULL on a PreparedStatement
  // setInt throws NullPointerException when my value is missing
  void nullableInt(PreparedStatement ps, int index, Integer value) throws Exception {
    ps.setObject(index, value, Types.INTEGER);
  }

  // bind a boolean parameter
  // set a true or false value on a PreparedStatement
  // save a checkbox into a BIT column
  void setBoolean(PreparedStatement ps, int index, boolean value) throws Exception {
    ps.setBoolean(index, value);
  }

  // bind a BigDecimal parameter
  // set a DECIMAL value on a PreparedStatement
  // store a price in the database without rounding errors
  void setDecimal(PreparedStatement ps, int index, BigDecimal amount) throws Exception {
    ps.setBigDecimal(index, amount);
  }

  // bind a byte array parameter
  // set a VARBINARY or bytea value on a PreparedStatement
  // save an image held in memory to the database
  void setBytes(PreparedStatement ps, int index, byte[] data) throws Exception {
    ps.setBytes(index, data);
  }

  // bind a java.util.Date parameter
  // set a legacy Date as a SQL timestamp
  // setDate rejects my Date and drops the time of day
  void setUtilDate(PreparedStatement ps, int index, java.util.Date date) throws Exception {
    ps.setTimestamp(index, new Timestamp(date.getTime()));
  }

  // bind a LocalDateTime parameter
  // set a DATETIME column from java.time
  // insert an appointment's date and time with JDBC
  void setDateTime(PreparedStatement ps, int index, LocalDateTime dateTime) throws Exception {
    ps.setTimestamp(index, Timestamp.valueOf(dateTime));
  }

  // bind an Instant parameter
  // set a TIMESTAMP WITH TIME ZONE as a UTC OffsetDateTime
  // the driver cannot infer the SQL type for java.time.Instant
  void setInstant(PreparedStatement ps, int index, Instant instant) throws Exception {
    ps.setObject(index, instant.atOffset(ZoneOffset.UTC));
  }

  // store a timestamp in UTC
  // pass a UTC Calendar to setTimestamp
  // saved times shift with the server's time zone
  void setUtc(PreparedStatement ps, int index, Timestamp timestamp) throws Exception {
    ps.setTimestamp(index, timestamp, Calendar.getInstance(TimeZone.getTimeZone("UTC")));
  }

  // bind a UUID parameter
  // set a uuid column on a PreparedStatement
  // Postgres says the column is uuid but the expression is character varying
  void setUuid(PreparedStatement ps, int index, UUID id) throws Exception {
    ps.setObject(index, id);
  }

  // bind an enum parameter
  // store an enum constant by name with JDBC
  // save Status.ACTIVE in a text column
  void setEnum(PreparedStatement ps, int index, Enum<?> value) throws Exception {
    ps.setString(index, value.name());
  }

  // bind a JSON parameter
  // set a PostgreSQL jsonb column from a string
  // the insert fails because the column is of type jsonb
  void setJson(PreparedStatement ps, int index, String json) throws Exception {
    ps.setObject(index, json, Types.OTHER);
  }

  // bind a Unicode string to an NVARCHAR column
  // set national character data with setNString
  // Arabic or Japanese text is stored as question marks
  void setNString(PreparedStatement ps, int index, String text) throws Exception {
    ps.setNString(index, text);
  }

  // store a long string in a CLOB
  // bind large text as a character stream
  // Oracle refuses my value over 4000 characters
  void setClob(PreparedStatement ps, int index, String text) throws Exception {
    ps.setCharacterStream(index, new StringReader(text), text.length());
  }

  // bind an InputStream parameter
  // stream binary data into a BLOB placeholder
  // put an upload in the database without buffering it
  void setStream(PreparedStatement ps, int index, InputStream in) throws Exception {
    ps.setBinaryStream(index, in);
  }

  // store XML in a database column
  // bind a SQLXML value
  // insert a document into a column of type xml
  void setXml(Connection conn, PreparedStatement ps, int index, String xml) throws Exception {
    SQLXML value = conn.createSQLXML();
    value.setString(xml);
    ps.setSQLXML(index, value);
  }

  // clear the parameters of a prepared statement
  // reset bound values before reusing a statement
  // values from the previous execution are still set
  void clearParameters(PreparedStatement ps) throws Exception {
    ps.clearParameters();
  }

  // count the parameters of a prepared statement
  // read the number of placeholders from ParameterMetaData
  // debug a Parameter index out of range error
  void parameterCount(PreparedStatement ps) throws Exception {
    int count = ps.getParameterMetaData().getParameterCount();
  }

  // execute a batch in chunks
  // flush a PreparedStatement batch every n rows
  // inserting a million records runs out of memory
  void chunked(PreparedStatement ps, List<Object[]> rows, int batchSize) throws Exception {
    int pending = 0;
    for (Object[] row : rows) {
      for (int i = 0; i < row.length; i++) ps.setObject(i + 1, row[i]);
      ps.addBatch();
      if (++pending % batchSize == 0) ps.executeBatch();
    }
    ps.executeBatch();
  }

  // run several SQL statements as a batch
  // send different commands in one round trip
  // execute a list of migrations together
  void mixedBatch(Connection conn, List<String> statements) throws Exception {
    try (Statement st = conn.createStatement()) {
      for (String sql : statements) st.addBatch(sql);
      int[] counts = st.executeBatch();
    }
  }

  // update many rows in a batch
  // apply a map of ids to new values with addBatch
  // changing prices one UPDATE at a time is too slow
  void batchUpdate(Connection conn, Map<Long, BigDecimal> prices) throws Exception {
    try (PreparedStatement ps = conn.prepareStatement("UPDATE products SET price = ? WHERE id = ?")) {
      for (Map.Entry<Long, BigDecimal> entry : prices.entrySet()) {
        ps.setBigDecimal(1, entry.getValue());
        ps.setLong(2, entry.getKey());
        ps.addBatch();
      }
      ps.executeBatch();
    }
  }

  // count the rows changed by a batch
  // sum the update counts from executeBatch
  // how many records did the bulk operation touch
  void batchTotal(Statement st) throws Exception {
    int total = Arrays.stream(st.executeBatch()).filter(count -> count > 0).sum();
  }

  // find which batch statement failed
  // inspect the update counts of a BatchUpdateException
  // one row in my bulk insert is bad, but which
  void failedIndex(BatchUpdateException error) {
    int[] counts = error.getUpdateCounts();
    int failedIndex = 0;
    while (failedIndex < counts.length && counts[failedIndex] != Statement.EXECUTE_FAILED) failedIndex++;
  }

  // discard a pending batch
  // empty the queued commands of a Statement
  // drop the rows I added with addBatch without running them
  void clearBatch(Statement st) throws Exception {
    st.clearBatch();
  }

  // import a CSV file into a table
  // batch insert simple comma-separated lines after the header
  // load a spreadsheet export into the database
  void importCsv(PreparedStatement insert, Path csv) throws Exception {
    try (BufferedReader reader = Files.newBufferedReader(csv)) {
      reader.readLine();
      String line;
      while ((line = reader.readLine()) != null) {
        String[] cells = line.split(",", -1);
        for (int i = 0; i < cells.length; i++) insert.setString(i + 1, cells[i]);
        insert.addBatch();
      }
    }
    insert.executeBatch();
  }

  // copy rows from one database to another
  // feed a ResultSet into a batched insert
  // migrate a table between two connections
  void copyRows(ResultSet rs, PreparedStatement insert) throws Exception {
    int columns = rs.getMetaData().getColumnCount();
    while (rs.next()) {
      for (int i = 1; i <= columns; i++) insert.setObject(i, rs.getObject(i));
      insert.addBatch();
    }
    insert.executeBatch();
  }

  // cancel a running query
  // abort a JDBC Statement from another thread
  // let the user stop a report that takes too long
  void cancel(Statement st) throws Exception {
    st.cancel();
  }

  // close a statement together with its result set
  // enable closeOnCompletion
  // I hand out a ResultSet and its Statement leaks
  void closeOnCompletion(Statement st) throws Exception {
    st.closeOnCompletion();
  }

  // stream a large MySQL result
  // make Connector/J fetch rows one at a time
  // MySQL loads the whole table into memory despite my fetch size
  void mysqlStream(Connection conn) throws Exception {
    Statement st = conn.createStatement(ResultSet.TYPE_FORWARD_ONLY, ResultSet.CONCUR_READ_ONLY);
    st.setFetchSize(Integer.MIN_VALUE);
  }

  // create a scrollable statement
  // request results that can move backwards
  // operation not allowed for a TYPE_FORWARD_ONLY result set
  void scrollable(Connection conn) throws Exception {
    Statement st = conn.createStatement(ResultSet.TYPE_SCROLL_INSENSITIVE, ResultSet.CONCUR_READ_ONLY);
  }

  // keep a cursor open after commit
  // set result set holdability on a Connection
  // committing inside my loop closes the ResultSet
  void hold(Connection conn) throws Exception {
    conn.setHoldability(ResultSet.HOLD_CURSORS_OVER_COMMIT);
  }

  // read multiple result sets
  // walk through every result with getMoreResults
  // my procedure returns several SELECTs and I only see the first
  void multiple(PreparedStatement ps, Consumer<ResultSet> handler) throws Exception {
    boolean hasRows = ps.execute();
    while (hasRows || ps.getUpdateCount() != -1) {
      if (hasRows) {
        try (ResultSet rs = ps.getResultSet()) {
          handler.accept(rs);
        }
      }
      hasRows = ps.getMoreResults();
    }
  }

  // call a database function
  // get the return value of a stored function with CallableStatement
  // how is the {? = call ...} syntax used
  void function(Connection conn, long id) throws Exception {
    try (CallableStatement cs = conn.prepareCall("{? = call order_total(?)}")) {
      cs.registerOutParameter(1, Types.NUMERIC);
      cs.setLong(2, id);
      cs.execute();
      BigDecimal total = cs.getBigDecimal(1);
    }
  }

  // read an OUT parameter by name
  // register a named VARCHAR output and fetch it
  // get the status text that my procedure passes back
  void outParameter(CallableStatement cs, String name) throws Exception {
    cs.registerOutParameter(name, Types.VARCHAR);
    cs.execute();
    String value = cs.getString(name);
  }

  // use an INOUT parameter
  // pass a value to a procedure and read it back changed
  // one procedure argument serves as both input and output
  void inOut(CallableStatement cs, int index, int value) throws Exception {
    cs.setInt(index, value);
    cs.registerOutParameter(index, Types.INTEGER);
    cs.execute();
    int updated = cs.getInt(index);
  }

  // read a ref cursor from a stored procedure
  // get a ResultSet out of a REF_CURSOR parameter
  // my Oracle procedure returns rows in a SYS_REFCURSOR
  void refCursor(CallableStatement cs, int index) throws Exception {
    cs.registerOutParameter(index, Types.REF_CURSOR);
    cs.execute();
    ResultSet rs = cs.getObject(index, ResultSet.class);
  }

  // detect a constraint violation
  // check a SQLException for SQL state class 23
  // tell a duplicate key or foreign key error from other failures
  void constraint(SQLException error) {
    boolean violation = error.getSQLState() != null && error.getSQLState().startsWith("23");
  }

  // detect a lost database connection
  // check a SQLException for SQL state class 08
  // should I reconnect after this communications link failure
  void connectionLost(SQLException error) {
    boolean lost = error instanceof SQLRecoverableException || error.getSQLState() != null && error.getSQLState().startsWith("08");
  }

  // list chained SQL exceptions
  // follow getNextException to collect all messages
  // the error only says to call getNextException to see the cause
  void chained(SQLException error) {
    List<String> messages = new ArrayList<>();
    for (SQLException next = error; next != null; next = next.getNextException()) messages.add(next.getMessage());
  }

  // read SQL warnings
  // collect the SQLWarning chain of a Statement
  // get the PRINT or RAISE NOTICE output of my SQL
  void warnings(Statement st) throws Exception {
    List<String> messages = new ArrayList<>();
    for (SQLWarning warning = st.getWarnings(); warning != null; warning = warning.getNextWarning()) messages.add(warning.getMessage());
  }

  // get the sum of a column
  // run an aggregate query and read its single value
  // what is the total of all order amounts in the database
  void sum(Connection conn) throws Exception {
    try (Statement st = conn.createStatement(); ResultSet rs = st.executeQuery("SELECT COALESCE(SUM(amount), 0) FROM orders")) {
      rs.next();
      BigDecimal total = rs.getBigDecimal(1);
    }
  }

  // get the database server time
  // select CURRENT_TIMESTAMP through JDBC
  // what time does the database think it is
  void serverTime(Connection conn) throws Exception {
    try (Statement st = conn.createStatement(); ResultSet rs = st.executeQuery("SELECT CURRENT_TIMESTAMP")) {
      rs.next();
      Timestamp now = rs.getTimestamp(1);
    }
  }

  // check if a value exists in a table
  // test for a matching row with SELECT 1
  // is this email address already registered
  void exists(Connection conn, String email) throws Exception {
    try (PreparedStatement ps = conn.prepareStatement("SELECT 1 FROM users WHERE email = ?")) {
      ps.setString(1, email);
      ps.setMaxRows(1);
      try (ResultSet rs = ps.executeQuery()) {
        boolean taken = rs.next();
      }
    }
  }

  // increment a counter column
  // add to a database value atomically in one UPDATE
  // page view counts get lost when I read and then write
  void increment(Connection conn, long id) throws Exception {
    try (PreparedStatement ps = conn.prepareStatement("UPDATE pages SET views = views + 1 WHERE id = ?")) {
      ps.setLong(1, id);
      ps.executeUpdate();
    }
  }

  // enable foreign keys in SQLite
  // run the foreign_keys pragma on a connection
  // ON DELETE CASCADE does nothing in my SQLite database
  void pragma(Connection conn) throws Exception {
    try (Statement st = conn.createStatement()) {
      st.execute("PRAGMA foreign_keys = ON");
    }
  }

  // connect to a database without a login
  // open a Connection from just a JDBC URL
  // my connection string already contains everything the driver needs
  void urlOnly(String url) throws Exception {
    Connection conn = DriverManager.getConnection(url);
  }

  // create a Statement
  // get a plain JDBC statement from a Connection
  // what object do I call executeQuery on
  void statement(Connection conn) throws Exception {
    Statement st = conn.createStatement();
  }

  // bind a long parameter
  // set a BIGINT value on a PreparedStatement
  // fill the WHERE id = ? placeholder
  void setLong(PreparedStatement ps, int index, long value) throws Exception {
    ps.setLong(index, value);
  }

  // bind a double parameter
  // set a floating-point value on a PreparedStatement
  // save a latitude or temperature to the database
  void setDouble(PreparedStatement ps, int index, double value) throws Exception {
    ps.setDouble(index, value);
  }

  // bind a LocalTime parameter
  // set a TIME column on a PreparedStatement
  // store 09:30 in the database without a date
  void setTime(PreparedStatement ps, int index, LocalTime time) throws Exception {
    ps.setTime(index, Time.valueOf(time));
  }

  // store blank text as NULL
  // bind SQL NULL when a string is empty
  // optional form fields end up as '' in my table
  void blankNull(PreparedStatement ps, int index, String text) throws Exception {
    if (text == null || text.isBlank()) ps.setNull(index, Types.VARCHAR);
    else ps.setString(index, text);
  }

  // build a query with optional filters
  // apply WHERE conditions only for the values provided
  // my search form has fields that may be left empty
  void optionalFilters(Connection conn, String name, Integer minAge) throws Exception {
    PreparedStatement ps = conn.prepareStatement("SELECT id, name FROM users WHERE (? IS NULL OR name = ?) AND (? IS NULL OR age >= ?)");
    ps.setObject(1, name, Types.VARCHAR);
    ps.setObject(2, name, Types.VARCHAR);
    ps.setObject(3, minAge, Types.INTEGER);
    ps.setObject(4, minAge, Types.INTEGER);
  }

  // fetch the rows after a given id
  // use keyset pagination instead of OFFSET
  // deep pages of my table get slower and slower
  void keyset(Connection conn, long lastId, int pageSize) throws Exception {
    List<Long> ids = new ArrayList<>();
    try (PreparedStatement ps = conn.prepareStatement("SELECT id FROM orders WHERE id > ? ORDER BY id LIMIT ?")) {
      ps.setLong(1, lastId);
      ps.setInt(2, pageSize);
      try (ResultSet rs = ps.executeQuery()) {
        while (rs.next()) ids.add(rs.getLong(1));
      }
    }
  }

  // insert and return the id in PostgreSQL
  // read the value of a RETURNING clause
  // executeUpdate complains that a result was returned when none was expected
  void returning(Connection conn, String name) throws Exception {
    try (PreparedStatement ps = conn.prepareStatement("INSERT INTO users(name) VALUES (?) RETURNING id")) {
      ps.setString(1, name);
      try (ResultSet rs = ps.executeQuery()) {
        rs.next();
        long id = rs.getLong(1);
      }
    }
  }

  // delete rows older than a date
  // purge records before a cutoff timestamp
  // remove last year's events from the database
  void purge(Connection conn, Instant cutoff) throws Exception {
    try (PreparedStatement ps = conn.prepareStatement("DELETE FROM events WHERE created_at < ?")) {
      ps.setTimestamp(1, Timestamp.from(cutoff));
      int deleted = ps.executeUpdate();
    }
  }

  // update more than two billion rows
  // get a long row count with executeLargeUpdate
  // the affected count overflows an int
  void large(PreparedStatement ps) throws Exception {
    long affected = ps.executeLargeUpdate();
  }

  // stream a large PostgreSQL result
  // use a server-side cursor by disabling auto-commit
  // setFetchSize has no effect on Postgres and I run out of heap
  void pgStream(Connection conn, String sql, int fetchSize) throws Exception {
    conn.setAutoCommit(false);
    PreparedStatement ps = conn.prepareStatement(sql);
    ps.setFetchSize(fetchSize);
  }

  // abort a stuck database connection
  // terminate a Connection without waiting for its query
  // close() itself blocks because the server is not responding
  void abort(Connection conn, Executor executor) throws Exception {
    conn.abort(executor);
  }

  // get the result columns of a prepared statement
  // describe a query's output without executing it
  // learn the field types of a SELECT before running it
  void describe(PreparedStatement ps) throws Exception {
    ResultSetMetaData meta = ps.getMetaData();
  }
}
