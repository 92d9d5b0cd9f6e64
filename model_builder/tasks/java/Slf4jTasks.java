import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;
import org.slf4j.*;
import org.slf4j.helpers.*;

class Slf4jTasks {
  // get an SLF4J logger
  // create a Logger for a class with LoggerFactory
  // what do I declare before I can call log.info
  void getLogger(Class<?> type) {
    Logger logger = LoggerFactory.getLogger(type);
  }

  // get the SLF4J root logger
  // look up the top of the logger hierarchy with LoggerFactory
  // reach the logger that all the others inherit from
  void rootLogger() {
    Logger root = LoggerFactory.getLogger(Logger.ROOT_LOGGER_NAME);
  }

  // get an SLF4J logger without naming the class
  // derive the Logger name from MethodHandles.lookup
  // a logger declaration that is safe to paste into any file
  void lookupLogger() {
    Logger logger = LoggerFactory.getLogger(java.lang.invoke.MethodHandles.lookup().lookupClass());
  }

  // log an info message with SLF4J
  // write a line at INFO level
  // replace System.out.println with my logger
  void info(Logger logger, String message) {
    logger.info(message);
  }

  // log variables with SLF4J placeholders
  // write a parameterized message using {}
  // put values in a log line without string concatenation
  void placeholders(Logger logger, String name, Object value) {
    logger.info("{} = {}", name, value);
  }

  // log a debug message with SLF4J
  // write a value at DEBUG level
  // diagnostic output that stays hidden in production
  void debug(Logger logger, Object value) {
    logger.debug("Value: {}", value);
  }

  // log a warning with SLF4J
  // write a line at WARN level
  // flag something suspicious in the logs that is not fatal
  void warn(Logger logger, String message) {
    logger.warn(message);
  }

  // log an exception with SLF4J
  // write an error together with its stack trace
  // what should replace e.printStackTrace in a catch block
  // my error log shows the message but no trace
  void error(Logger logger, String message, Throwable error) {
    logger.error(message, error);
  }

  // log an exception with parameters in SLF4J
  // pass the Throwable after the placeholder arguments
  // can one log call have both {} values and a stack trace
  void errorWithArgs(Logger logger, Object id, Throwable error) {
    logger.error("Failed to process {}", id, error);
  }

  // log an exception without its stack trace in SLF4J
  // warn with only the error's class and message
  // expected failures flood my log with long traces
  void briefError(Logger logger, Throwable error) {
    logger.warn("Operation failed: {}", error.toString());
  }

  // guard an expensive SLF4J debug message
  // check isDebugEnabled before computing the argument
  // building the log text is slow even when debug is off
  void guarded(Logger logger, Supplier<String> details) {
    if (logger.isDebugEnabled()) {
      logger.debug("Details: {}", details.get());
    }
  }

  // log a trace message with SLF4J
  // record method entry at TRACE level
  // the most verbose logging, finer than debug
  void trace(Logger logger, String method) {
    logger.trace("Entering {}", method);
  }

  // log an array with SLF4J
  // fill one placeholder with all the elements
  // only the first item of my String[] gets logged
  void array(Logger logger, Object[] values) {
    logger.info("Values: {}", Arrays.toString(values));
  }

  // log the elapsed time with SLF4J
  // report a task's duration in milliseconds to the logger
  // write "took 120 ms" to the log after a job
  void timed(Logger logger, String name, Runnable task) {
    long start = System.nanoTime();
    task.run();
    logger.info("{} took {} ms", name, TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start));
  }

  // log the current call stack with SLF4J
  // attach a fresh Throwable to a debug line
  // find out from the log who calls this method
  void callStack(Logger logger) {
    logger.debug("Called from", new Throwable("call stack"));
  }

  // log uncaught exceptions with SLF4J
  // route the default thread handler to a Logger
  // background thread crashes go to stderr instead of my log file
  void uncaught(Logger logger) {
    Thread.setDefaultUncaughtExceptionHandler((thread, error) -> logger.error("Uncaught exception in {}", thread.getName(), error));
  }

  // add a value to the logging context
  // put a key in the SLF4J MDC
  // have the user ID appear on every log line of this thread
  void mdcPut(String key, String value) {
    MDC.put(key, value);
  }

  // read a value from the MDC
  // get a key from the SLF4J diagnostic context
  // fetch the current trace ID to pass downstream
  void mdcGet(String key) {
    String value = MDC.get(key);
  }

  // clear the MDC
  // wipe the SLF4J diagnostic context of this thread
  // log lines show the previous request's user on pooled threads
  void mdcClear() {
    MDC.clear();
  }

  // tag logs with a correlation ID for one block
  // scope an SLF4J MDC entry using putCloseable
  // set a request ID while handling and remove it afterwards
  void mdcScoped(String requestId, Runnable action) {
    try (MDC.MDCCloseable scope = MDC.putCloseable("requestId", requestId)) {
      action.run();
    }
  }

  // propagate the MDC to another thread
  // copy the SLF4J context map into an executor task
  // my request ID is missing from async log lines
  void mdcPropagate(ExecutorService pool, Runnable task) {
    Map<String, String> context = MDC.getCopyOfContextMap();
    pool.execute(() -> {
      MDC.setContextMap(context == null ? Map.of() : context);
      try {
        task.run();
      } finally {
        MDC.clear();
      }
    });
  }

  // log with an SLF4J marker
  // tag a message through MarkerFactory
  // label audit entries so that an appender can filter them
  void marker(Logger logger, String markerName, String message) {
    logger.info(MarkerFactory.getMarker(markerName), message);
  }

  // format a string with SLF4J placeholders
  // fill {} in a template using MessageFormatter
  // reuse the log message syntax for an exception text
  void format(String template, Object[] arguments) {
    String message = MessageFormatter.arrayFormat(template, arguments).getMessage();
  }

  // find which SLF4J binding is in use
  // read the class of the active ILoggerFactory
  // are my logs going through Logback or Log4j
  void binding() {
    String binding = LoggerFactory.getILoggerFactory().getClass().getName();
  }
}
