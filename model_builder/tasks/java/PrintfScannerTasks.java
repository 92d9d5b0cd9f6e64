import java.io.*;
import java.math.*;
import java.nio.charset.*;
import java.util.*;
import java.util.regex.*;
import java.util.stream.*;

class PrintfScannerTasks {
  // print formatted output
  // write values to the console with printf placeholders
  // show "Bob is 42 years old" using %s and %d
  // System.out.printf usage
  // Printing variables with format specifiers like in C
  void printFormatted(String name, int age) {
    System.out.printf("%s is %d years old%n", name, age);
  }

  // print a double with two decimal places
  // printf a floating-point value to the console with %.2f
  // the screen shows 3.3333333 and I want 3.33
  // printf with %.2f
  // Outputting a price with 2 digits after the point
  void printTwoDecimals(double value) {
    System.out.printf("%.2f%n", value);
  }

  // print a table row with aligned columns
  // line up console output using printf field widths
  // tabs leave my names and prices ragged
  // Lining up console output in columns
  // printf with fixed column widths
  void printRow(String name, int quantity, double price) {
    System.out.printf("%-20s %5d %10.2f%n", name, quantity, price);
  }

  // print a table with automatic column widths
  // size each console column to its longest cell
  // show rows of strings as a neatly aligned grid
  void printTable(List<String[]> rows) {
    Map<Integer, Integer> widths = new HashMap<>();
    for (String[] row : rows) {
      for (int i = 0; i < row.length; i++) widths.merge(i, row[i].length(), Math::max);
    }
    for (String[] row : rows) {
      for (int i = 0; i < row.length; i++) System.out.printf("%-" + (widths.get(i) + 2) + "s", row[i]);
      System.out.println();
    }
  }

  // format a string with a variable number of arguments
  // pass a list of values to String.format
  // my placeholders are filled from a collection rather than separate variables
  void formatWithList(String template, List<Object> arguments) {
    String text = String.format(template, arguments.toArray());
  }

  // insert variables into a string
  // build a message with String.format and %s
  // does Java have string interpolation like f-strings?
  // string interpolation like Python f-strings
  // equivalent of sprintf
  void formatMessage(String name, int count) {
    String message = String.format("Hello %s, you have %d new messages", name, count);
  }

  // reuse an argument in a format string
  // refer to String.format parameters by position with %1$s
  // I do not want to pass the same value twice
  void positionalArguments(String first, String second) {
    String text = String.format("%1$s, %2$s and %1$s again", first, second);
  }

  // put a percent sign in a format string
  // escape % by doubling it in String.format
  // I get UnknownFormatConversionException when printing 75%
  // Escaping % in String.format
  // UnknownFormatConversionException caused by a percent character
  void percentSign(double percent) {
    String text = String.format("%.1f%%", percent);
  }

  // format a number with thousands separators
  // add commas to a large integer
  // show 1234567 as 1,234,567
  // Adding commas to a big number
  // show 1000000 with digit grouping
  void thousands(long number) {
    String text = String.format("%,d", number);
  }

  // format a double with commas and two decimals
  // grouped amount with cents using String.format
  // display 1234567.891 as 1,234,567.89
  void groupedDecimal(double amount) {
    String text = String.format("%,.2f", amount);
  }

  // format a double with a variable precision
  // choose the number of decimals at run time
  // Java rejects %.*f, how do I pass the digits as a parameter?
  void variablePrecision(double value, int decimals) {
    String text = String.format("%." + decimals + "f", value);
  }

  // format a double without decimals
  // round to a whole number for display
  // show 12.0 as just 12
  // Displaying a double without the .0
  // show a decimal value as a whole number
  void noDecimals(double value) {
    String text = String.format("%.0f", value);
  }

  // format a number in scientific notation
  // write a double with an exponent using %e
  // show 12345.678 as 1.235e+04
  void scientific(double value) {
    String text = String.format("%.3e", value);
  }

  // format a number with a plus sign
  // always show the sign of an integer
  // a gain should read +5 and a loss -5
  void explicitSign(int delta) {
    String text = String.format("%+d", delta);
  }

  // format negative numbers in parentheses
  // accounting style output with the ( flag
  // a loss of -1200.5 should appear as (1,200.50)
  void accounting(double amount) {
    String text = String.format("%(,.2f", amount);
  }

  // format a number as two digits
  // add a leading zero to values below ten
  // show minute 5 as 05
  // put a 0 in front of single-digit numbers
  // Displaying 5 as 05
  void twoDigits(int number) {
    String text = String.format("%02d", number);
  }

  // right-align a string in a fixed width
  // pad text on the left with spaces using String.format
  // make the values end at the same column
  void rightAlign(String text, int width) {
    String aligned = String.format("%" + width + "s", text);
  }

  // pad or cut a string to an exact length
  // force text into a fixed-width field
  // each record column must be precisely 20 characters, no more and no less
  void exactWidth(String text, int width) {
    String field = String.format("%-" + width + "." + width + "s", text);
  }

  // format an int as zero-padded hex
  // write a value as 0x followed by eight uppercase digits
  // show error code 255 as 0x000000FF
  void paddedHex(int value) {
    String hex = String.format("0x%08X", value);
  }

  // format RGB values as a hex color
  // combine red, green and blue into a CSS string
  // 255, 165, 0 should give #ffa500
  // RGB to #RRGGBB
  // Turning red, green and blue ints into a color code
  void rgbHex(int red, int green, int blue) {
    String color = String.format("#%02x%02x%02x", red, green, blue);
  }

  // format seconds as minutes and seconds
  // show an int count of seconds as mm:ss
  // a track of 125 seconds should read 02:05
  void minutesSeconds(int seconds) {
    String text = String.format("%02d:%02d", seconds / 60, seconds % 60);
  }

  // format a date with String.format
  // use the %tF and %tT conversions for a timestamp
  // can printf placeholders output a date and time?
  void formatDate(Date date) {
    String text = String.format("%1$tF %1$tT", date);
  }

  // format a byte count as a human-readable size
  // convert a number of bytes to KB, MB or GB text
  // show 1536 as "1.5 KB"
  // bytes to KB, MB or GB text
  // Pretty-printing a file size
  void humanSize(long bytes) {
    int unit = bytes < 1024 ? 0 : (63 - Long.numberOfLeadingZeros(bytes)) / 10;
    String size = unit == 0 ? bytes + " B" : String.format("%.1f %cB", bytes / Math.pow(1024, unit), "KMGTPE".charAt(unit - 1));
  }

  // add an ordinal suffix to a number
  // append st, nd, rd or th in English
  // write 1, 22 and 113 as 1st, 22nd and 113th
  // 1st, 2nd, 3rd from an int
  // Appending st, nd, rd or th to a number
  void ordinal(int number) {
    int last = Math.abs(number % 10);
    boolean teen = Math.abs(number % 100) / 10 == 1;
    String ordinal = number + (teen || last > 3 ? "th" : List.of("th", "st", "nd", "rd").get(last));
  }

  // write into a StringBuilder with a Formatter
  // send several formatted lines to one Appendable
  // build a report with printf patterns without temporary strings
  void useFormatter(StringBuilder builder, Map<String, Double> totals) {
    try (Formatter formatter = new Formatter(builder, Locale.ROOT)) {
      totals.forEach((name, total) -> formatter.format("%-15s %10.2f%n", name, total));
    }
  }

  // create a multi-line string with variables
  // fill in a text block with formatted
  // embed values in a triple-quoted template
  // multiline String literal with placeholders
  // equivalent of a heredoc or triple quotes
  void textBlock(String name, int orderId) {
    String message = """
        Dear %s,
        your order %d has shipped.
        """.formatted(name, orderId);
  }

  // print a text progress bar
  // redraw one console line with a carriage return
  // show [#####     ] 50% updating in place
  void progressBar(int percent) {
    System.out.printf("\r[%-50s] %3d%%", "#".repeat(percent / 2), percent);
  }

  // create a Scanner for keyboard input
  // open System.in for reading what the user types
  // how do I start taking input in a console program?
  // Setting up Scanner on System.in
  // equivalent of scanf for getting user input
  void keyboardScanner() {
    Scanner scanner = new Scanner(System.in);
  }

  // prompt the user for input
  // show a question and read the typed answer with a Scanner
  // ask for a name in the terminal, like input() in Python
  // Asking the user a question in the console
  // print a message and read the typed answer
  void prompt(Scanner scanner, String prompt) {
    System.out.print(prompt);
    String answer = scanner.nextLine();
  }

  // read a single word with a Scanner
  // get the next whitespace-delimited token of input
  // take what was typed only up to the first space
  void readWord(Scanner scanner) {
    String word = scanner.next();
  }

  // read a char with a Scanner
  // get a single letter from user input
  // there is no nextChar method
  // Scanner has no nextChar
  // Taking a single letter as input
  void readChar(Scanner scanner) {
    char ch = scanner.next().charAt(0);
  }

  // read a double with a Scanner
  // get a decimal number from user input
  // let the user type a price like 9.99
  // Taking a decimal number as user input
  // Scanner nextDouble usage
  void readDouble(Scanner scanner) {
    double value = scanner.nextDouble();
  }

  // read a long with a Scanner
  // get a 64-bit integer from input
  // nextInt throws InputMismatchException for a ten-digit number
  void readLong(Scanner scanner) {
    long value = scanner.nextLong();
  }

  // read a BigDecimal with a Scanner
  // get an exact decimal amount from input
  // typed money values must not pass through a double
  void readBigDecimal(Scanner scanner) {
    BigDecimal amount = scanner.nextBigDecimal();
  }

  // read a BigInteger with a Scanner
  // get an arbitrarily large whole number from input
  // the puzzle input has a hundred digits
  void readBigInteger(Scanner scanner) {
    BigInteger number = scanner.nextBigInteger();
  }

  // read a hex number with a Scanner
  // scan the next int in base 16
  // the input has tokens like ff and 1a that I need as numbers
  void readHex(Scanner scanner) {
    int value = scanner.nextInt(16);
  }

  // read a line after nextInt
  // consume the leftover newline before calling nextLine
  // Scanner skips my string input after reading a number
  // Scanner skips nextLine after nextInt
  // nextLine returns an empty String after reading a number
  void lineAfterInt(Scanner scanner) {
    int number = scanner.nextInt();
    scanner.nextLine();
    String line = scanner.nextLine();
  }

  // read a whole line as an int
  // parse nextLine instead of using nextInt
  // take a number from the user without leaving Enter in the buffer
  void lineAsInt(Scanner scanner) {
    int number = Integer.parseInt(scanner.nextLine().trim());
  }

  // check if the next input is an integer
  // peek at a Scanner token with hasNextInt
  // avoid InputMismatchException when someone types letters
  // InputMismatchException when the user types letters
  // Validating Scanner input with hasNextInt
  void nextIsInt(Scanner scanner) {
    boolean isInt = scanner.hasNextInt();
  }

  // read n integers into an array
  // fill an int[] from Scanner input after its size
  // the first number says how many values follow
  // Filling an int[] from user input
  // take array elements from the keyboard with Scanner
  void readArray(Scanner scanner) {
    int[] numbers = new int[scanner.nextInt()];
    for (int i = 0; i < numbers.length; i++) numbers[i] = scanner.nextInt();
  }

  // read a matrix from input
  // fill a 2D int array with a Scanner
  // let the user enter a grid row by row
  void readMatrix(Scanner scanner, int rows, int columns) {
    int[][] matrix = new int[rows][columns];
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) matrix[row][column] = scanner.nextInt();
    }
  }

  // read integers until the input ends
  // collect an unknown number of ints from a Scanner
  // I do not know in advance how many values will be entered
  void readAllInts(Scanner scanner) {
    List<Integer> numbers = new ArrayList<>();
    while (scanner.hasNextInt()) numbers.add(scanner.nextInt());
  }

  // read lines until an empty line
  // collect multi-line console input that ends with a blank row
  // stop when the user just presses Enter
  void readUntilBlank(Scanner scanner) {
    List<String> lines = new ArrayList<>();
    while (scanner.hasNextLine()) {
      String line = scanner.nextLine();
      if (line.isEmpty()) break;
      lines.add(line);
    }
  }

  // read input until the user types quit
  // command loop that ends on a sentinel word
  // keep handling console commands until told to exit
  // Looping until the user enters an exit word
  // keep asking for input until told to stop
  void commandLoop(Scanner scanner, java.util.function.Consumer<String> handler) {
    while (scanner.hasNextLine()) {
      String command = scanner.nextLine().trim();
      if (command.equalsIgnoreCase("quit")) break;
      handler.accept(command);
    }
  }

  // ask for a number within a range
  // repeat the prompt until the entered int is between min and max
  // keep asking while the user types something other than 1 to 10
  void askInRange(Scanner scanner, int min, int max) {
    int number;
    do {
      System.out.printf("Enter a number from %d to %d: ", min, max);
      while (!scanner.hasNextInt()) scanner.next();
      number = scanner.nextInt();
    } while (number < min || number > max);
  }

  // show a console menu and read the choice
  // list numbered options and let the user pick one
  // text interface where typing 2 selects the second entry
  void menu(Scanner scanner, List<String> options) {
    for (int i = 0; i < options.size(); i++) System.out.printf("%d) %s%n", i + 1, options.get(i));
    String choice = options.get(Integer.parseInt(scanner.nextLine().trim()) - 1);
  }

  // prompt with a default value
  // use a fallback when the console answer is left empty
  // pressing Enter should accept the suggestion shown in brackets
  void promptWithDefault(Scanner scanner, String label, String fallback) {
    System.out.printf("%s [%s]: ", label, fallback);
    String line = scanner.nextLine().trim();
    String answer = line.isEmpty() ? fallback : line;
  }

  // read a line from a Scanner if there is one
  // guard nextLine with hasNextLine
  // NoSuchElementException: No line found
  void lineIfPresent(Scanner scanner) {
    String line = scanner.hasNextLine() ? scanner.nextLine() : null;
  }

  // set the delimiter of a Scanner
  // make a scanner split on commas and line breaks
  // read the values of comma-separated input one token at a time
  void commaDelimiter(Scanner scanner) {
    scanner.useDelimiter("\\s*,\\s*|\\R");
  }

  // read the rest of a Scanner as one string
  // slurp all remaining input with the \A delimiter trick
  // get everything that is left, newlines included
  void readRest(Scanner scanner) {
    String rest = scanner.useDelimiter("\\A").hasNext() ? scanner.next() : "";
  }

  // parse typed values from a string with a Scanner
  // read a word, an int and a double out of one line, like sscanf
  // take "widget 3 9.99" apart into variables
  void scanLine(String line) {
    String name;
    int quantity;
    double price;
    try (Scanner scanner = new Scanner(line).useLocale(Locale.ROOT)) {
      name = scanner.next();
      quantity = scanner.nextInt();
      price = scanner.nextDouble();
    }
  }

  // search the current line with a Scanner
  // use findInLine to get text matching a pattern regardless of delimiters
  // grab the part of this input row that fits a regex
  void findInLine(Scanner scanner, String regex) {
    String match = scanner.findInLine(regex);
  }

  // skip a pattern in a Scanner
  // jump over a pending line break without reading a token
  // discard the newline only if there is one
  void skipNewline(Scanner scanner) {
    scanner.skip("\\R?");
  }

  // read console input as UTF-8
  // create a Scanner on standard input with an explicit charset
  // accented letters piped into my program arrive garbled
  void utf8Scanner() {
    Scanner scanner = new Scanner(System.in, StandardCharsets.UTF_8);
  }

  // read input fast for competitive programming
  // parse a line of ints with BufferedReader and StringTokenizer
  // Scanner is too slow and I get time limit exceeded
  // Scanner is too slow for large input
  // time limit exceeded while reading stdin
  void fastInput(BufferedReader reader) throws Exception {
    StringTokenizer tokens = new StringTokenizer(reader.readLine());
    int[] numbers = new int[tokens.countTokens()];
    for (int i = 0; i < numbers.length; i++) numbers[i] = Integer.parseInt(tokens.nextToken());
  }

  // prompt and read a line with IO.readln
  // one-call console input in Java 25
  // simplest way to ask the user something without setting up a Scanner
  void readln(String prompt) {
    String answer = IO.readln(prompt);
  }

  // read a line with System.console
  // prompt through the Console class when a terminal is attached
  // ask for text interactively and fail clearly when there is no terminal
  void consoleLine(String prompt) {
    Console console = System.console();
    if (console == null) throw new IllegalStateException("No console available");
    String answer = console.readLine("%s", prompt);
  }
}
