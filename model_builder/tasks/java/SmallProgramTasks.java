import java.io.*;
import java.math.*;
import java.nio.file.*;
import java.time.*;
import java.time.format.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;
import java.util.regex.*;
import java.util.stream.*;

class SmallProgramTasks {

  // find the most frequent words in a file
  // top 10 words text file
  // word frequency ranking
  // which terms does a book use most often
  void topWords(Path path, int n) throws IOException {
    Map<String, Long> counts = Pattern.compile("\\p{L}+").matcher(Files.readString(path).toLowerCase(Locale.ROOT)).results()
        .collect(Collectors.groupingBy(MatchResult::group, Collectors.counting()));
    List<Map.Entry<String, Long>> top = counts.entrySet().stream().sorted(Map.Entry.<String, Long>comparingByValue().reversed()).limit(n).collect(Collectors.toList());
  }

  // count the lines, words and characters of a file
  // wc clone
  // file statistics program
  // report the three totals that the Unix word counter gives
  void wc(Path path) throws IOException {
    String text = Files.readString(path);
    long lines = text.lines().count();
    int words = new StringTokenizer(text).countTokens();
    int characters = text.codePointCount(0, text.length());
  }

  // print matching lines with their numbers
  // grep -n clone
  // regex search file line numbers
  // show where in a log a pattern occurs
  void grep(Path path, Pattern pattern) throws IOException {
    try (LineNumberReader reader = new LineNumberReader(Files.newBufferedReader(path))) {
      for (String line = reader.readLine(); line != null; line = reader.readLine()) {
        if (pattern.matcher(line).find()) {
          System.out.println(reader.getLineNumber() + ": " + line);
        }
      }
    }
  }

  // index the lines on which each word appears
  // concordance
  // inverted index
  // build a back-of-the-book lookup from word to line numbers
  void concordance(List<String> lines) {
    Map<String, Set<Integer>> index = new TreeMap<>();
    for (int i = 0; i < lines.size(); i++) {
      Matcher words = Pattern.compile("\\p{L}+").matcher(lines.get(i).toLowerCase(Locale.ROOT));
      while (words.find()) {
        index.computeIfAbsent(words.group(), word -> new TreeSet<>()).add(i + 1);
      }
    }
  }

  // list the misspelled words of a text
  // simple spell checker
  // words not in dictionary
  // flag whatever is missing from my word list
  void spell(String text, Set<String> dictionary) {
    Set<String> unknown = Pattern.compile("[\\p{L}']+").matcher(text.toLowerCase(Locale.ROOT)).results().map(MatchResult::group)
        .filter(word -> !dictionary.contains(word)).collect(Collectors.toCollection(TreeSet::new));
  }

  // generate text with a Markov chain
  // markov text generator
  // random next word
  // babble in the style of a sample by following its word pairs
  void markov(List<String> words, int length, Random random) {
    Map<String, List<String>> followers = new HashMap<>();
    for (int i = 0; i < words.size(); i++) {
      followers.computeIfAbsent(words.get(i), word -> new ArrayList<>()).add(words.get((i + 1) % words.size()));
    }
    String text = Stream.iterate(words.get(0), word -> followers.get(word).get(random.nextInt(followers.get(word).size()))).limit(length).collect(Collectors.joining(" "));
  }

  // find the longest line of a file
  // longest line
  // max line length file
  // which row of my text file is the widest
  void longestLine(Path path) throws IOException {
    Optional<String> longest;
    try (Stream<String> lines = Files.lines(path)) {
      longest = lines.max(Comparator.comparingInt(String::length));
    }
  }

  // count the lines of code in a project
  // loc counter
  // count java source lines
  // total the non-blank lines of all source files under a folder
  void linesOfCode(Path root) throws IOException {
    long total = 0;
    try (Stream<Path> paths = Files.walk(root)) {
      for (Path path : paths.filter(p -> p.toString().endsWith(".java")).collect(Collectors.toList())) {
        total += Files.readAllLines(path).stream().filter(line -> !line.isBlank()).count();
      }
    }
  }

  // replace text in every file of a folder
  // bulk find and replace
  // recursive search replace files
  // change a name throughout all the documents of a project
  void bulkReplace(Path root, String extension, String target, String replacement) throws IOException {
    try (Stream<Path> paths = Files.walk(root)) {
      for (Path path : paths.filter(p -> Files.isRegularFile(p) && p.toString().endsWith(extension)).collect(Collectors.toList())) {
        String text = Files.readString(path);
        if (text.contains(target)) {
          Files.writeString(path, text.replace(target, replacement));
        }
      }
    }
  }

  // sort files into folders by extension
  // organize downloads folder
  // file organizer script
  // tidy a directory by moving PDFs, images and the rest into subfolders
  void organize(Path directory) throws IOException {
    try (Stream<Path> paths = Files.list(directory)) {
      for (Path path : paths.filter(Files::isRegularFile).collect(Collectors.toList())) {
        String name = path.getFileName().toString();
        int dot = name.lastIndexOf('.');
        String folder = dot > 0 ? name.substring(dot + 1).toLowerCase(Locale.ROOT) : "other";
        Files.move(path, Files.createDirectories(directory.resolve(folder)).resolve(name));
      }
    }
  }

  // move photos into folders by month
  // organize files by date
  // archive by modified month
  // file my pictures under 2024-03 and so on
  void byMonth(List<Path> files, Path root) throws IOException {
    for (Path file : files) {
      YearMonth month = YearMonth.from(Files.getLastModifiedTime(file).toInstant().atZone(ZoneId.systemDefault()));
      Files.move(file, Files.createDirectories(root.resolve(month.toString())).resolve(file.getFileName()));
    }
  }

  // report the size of each subfolder
  // du clone
  // disk usage per folder
  // see which directories under a root take up the space
  void du(Path root) throws IOException {
    Map<Path, Long> sizes;
    try (Stream<Path> paths = Files.walk(root)) {
      sizes = paths.filter(Files::isRegularFile).collect(Collectors.groupingBy(path -> root.relativize(path).getName(0), Collectors.summingLong(path -> path.toFile().length())));
    }
  }

  // split a CSV into smaller files with the header
  // split csv by row count
  // chunk csv keep header
  // break an export into parts that each start with the column names
  void splitCsv(Path csv, Path directory, int rows) throws IOException {
    List<String> lines = Files.readAllLines(csv);
    for (int start = 1, part = 1; start < lines.size(); start += rows, part++) {
      List<String> chunk = new ArrayList<>(lines.subList(start, Math.min(start + rows, lines.size())));
      chunk.add(0, lines.get(0));
      Files.write(directory.resolve("part" + part + ".csv"), chunk);
    }
  }

  // merge CSV files and keep one header
  // combine csv files
  // concatenate csv skip headers
  // join the monthly exports without repeating the column names
  void mergeCsv(List<Path> files, Path target) throws IOException {
    List<String> merged = new ArrayList<>();
    for (Path file : files) {
      Files.readAllLines(file).stream().skip(merged.isEmpty() ? 0 : 1).forEachOrdered(merged::add);
    }
    Files.write(target, merged);
  }

  // read CSV rows as maps keyed by the header
  // csv to list of maps
  // DictReader equivalent
  // look up the cells of a simple comma file by column name
  void csvMaps(Path csv) throws IOException {
    List<String> lines = Files.readAllLines(csv);
    String[] header = lines.get(0).split(",");
    List<Map<String, String>> rows = new ArrayList<>();
    for (String line : lines.subList(1, lines.size())) {
      String[] cells = line.split(",", -1);
      Map<String, String> row = new LinkedHashMap<>();
      for (int i = 0; i < Math.min(header.length, cells.length); i++) {
        row.put(header[i], cells[i]);
      }
      rows.add(row);
    }
  }

  // load objects from a CSV file
  // csv to pojo list
  // parse file into records
  // turn each line of my students file into an instance
  <T> void csvObjects(Path csv, Function<String[], T> factory) throws IOException {
    List<T> objects;
    try (Stream<String> lines = Files.lines(csv)) {
      objects = lines.skip(1).filter(line -> !line.isBlank()).map(line -> line.split(",", -1)).map(factory).collect(Collectors.toList());
    }
  }

  // total a CSV column by category
  // csv group by sum
  // expense report from csv
  // add up the sales of each region in a comma-separated file
  void csvTotals(Path csv, int keyColumn, int amountColumn) throws IOException {
    Map<String, BigDecimal> totals = new TreeMap<>();
    try (Stream<String> lines = Files.lines(csv)) {
      lines.skip(1).map(line -> line.split(",")).forEach(cells -> totals.merge(cells[keyColumn], new BigDecimal(cells[amountColumn].strip()), BigDecimal::add));
    }
  }

  // sort a CSV file by a column
  // order csv rows
  // sort csv keep header
  // rewrite my table so that its lines follow the surname field
  void sortCsv(Path csv, int column) throws IOException {
    List<String> lines = new ArrayList<>(Files.readAllLines(csv));
    lines.subList(1, lines.size()).sort(Comparator.comparing(line -> line.split(",", -1)[column]));
    Files.write(csv, lines);
  }

  // update one record in a CSV file
  // edit csv cell by id
  // modify row in text database
  // change the quantity of one product and save the file again
  void updateCsv(Path csv, String id, int column, String value) throws IOException {
    List<String> lines = new ArrayList<>();
    for (String line : Files.readAllLines(csv)) {
      String[] cells = line.split(",", -1);
      if (cells[0].equals(id)) {
        cells[column] = value;
      }
      lines.add(String.join(",", cells));
    }
    Files.write(csv, lines);
  }

  // find the CSV rows with the wrong number of fields
  // validate csv column count
  // malformed csv lines
  // which line numbers of my import do not match the header
  void badRows(List<String> lines) {
    int expected = lines.get(0).split(",", -1).length;
    int[] badLines = IntStream.range(1, lines.size()).filter(i -> lines.get(i).split(",", -1).length != expected).map(i -> i + 1).toArray();
  }

  // guess the delimiter of a CSV file
  // detect csv separator
  // comma or semicolon
  // uploads from European Excel use a different character between cells
  void delimiter(String header) {
    char delimiter = Collections.max(List.of(',', ';', '\t', '|'), Comparator.comparingLong(candidate -> header.chars().filter(c -> c == candidate).count()));
  }

  // parse an INI file
  // read ini sections
  // [section] key=value parser
  // load a Windows-style config into nested maps
  void ini(Path path) throws IOException {
    Map<String, Map<String, String>> sections = new LinkedHashMap<>();
    String section = "";
    for (String raw : Files.readAllLines(path)) {
      String line = raw.strip();
      if (line.matches("\\[.*\\]")) {
        section = line.substring(1, line.length() - 1);
      } else if (line.matches("[^;#].*=.*")) {
        String[] pair = line.split("\\s*=\\s*", 2);
        sections.computeIfAbsent(section, name -> new LinkedHashMap<>()).put(pair[0], pair[1]);
      }
    }
  }

  // load a .env file
  // dotenv without library
  // parse env file
  // read local settings written as NAME="value" lines
  void dotenv(Path path) throws IOException {
    Map<String, String> settings = new HashMap<>();
    Matcher matcher = Pattern.compile("(?m)^(?:export )?(\\w+)=([\"']?)(.*)\\2$").matcher(Files.readString(path));
    while (matcher.find()) {
      settings.put(matcher.group(1), matcher.group(3));
    }
  }

  // parse command-line options
  // args --key=value parser
  // cli flags no library
  // separate the switches given to main from the plain arguments
  void options(String[] args) {
    Map<String, String> options = new HashMap<>();
    List<String> operands = new ArrayList<>();
    for (String arg : args) {
      if (arg.startsWith("--")) {
        String[] pair = arg.substring(2).split("=", 2);
        options.put(pair[0], pair.length > 1 ? pair[1] : "true");
      } else {
        operands.add(arg);
      }
    }
  }

  // get the argument that follows a flag
  // -o value from args
  // option value main
  // find the file name given after a switch on the command line
  void flagValue(String[] args, String flag) {
    Optional<String> value = Arrays.stream(args).dropWhile(arg -> !arg.equals(flag)).skip(1).findFirst();
  }

  // count the entries of each level in a log
  // count ERROR WARN INFO
  // log analyzer
  // summarize how many problems and notices a log file has
  void levels(Path log) throws IOException {
    Pattern level = Pattern.compile("\\b(TRACE|DEBUG|INFO|WARN|ERROR)\\b");
    Map<String, Long> counts;
    try (Stream<String> lines = Files.lines(log)) {
      counts = lines.map(level::matcher).filter(Matcher::find).collect(Collectors.groupingBy(Matcher::group, Collectors.counting()));
    }
  }

  // parse a line of an Apache access log
  // common log format regex
  // nginx log fields
  // pull the client, path and status out of a web server entry
  void accessLog(String line) {
    Matcher matcher = Pattern.compile("(\\S+) \\S+ \\S+ \\[[^\\]]+\\] \"\\S+ (\\S+)[^\"]*\" (\\d{3})").matcher(line);
    if (matcher.lookingAt()) {
      String client = matcher.group(1);
      String path = matcher.group(2);
      int status = Integer.parseInt(matcher.group(3));
    }
  }

  // split a log into multi-line entries
  // group stack trace with log line
  // multiline log records
  // start a new record only where a line begins with a date
  void entries(String log) {
    String[] entries = log.split("\\R(?=\\d{4}-\\d{2}-\\d{2})");
  }

  // get the lines between two markers
  // extract section from file
  // read from START to END
  // keep only the block of a report that lies inside two headings
  void section(List<String> lines, String start, String end) {
    List<String> section = lines.stream().dropWhile(line -> !line.contains(start)).skip(1).takeWhile(line -> !line.contains(end)).collect(Collectors.toList());
  }

  // shift the times of a subtitle file
  // srt offset
  // resync subtitles
  // the captions come two seconds early, so delay all of them
  void subtitles(String srt, Duration delay) {
    DateTimeFormatter format = DateTimeFormatter.ofPattern("HH:mm:ss,SSS");
    String shifted = Pattern.compile("\\d\\d:\\d\\d:\\d\\d,\\d{3}").matcher(srt).replaceAll(match -> LocalTime.parse(match.group(), format).plus(delay).format(format));
  }

  // write a Markdown table
  // rows to markdown
  // pipe table output
  // format a header and data for a README
  void markdown(List<String> header, List<List<String>> rows) {
    StringBuilder table = new StringBuilder("| " + String.join(" | ", header) + " |\n" + "| --- ".repeat(header.size()) + "|\n");
    for (List<String> row : rows) {
      table.append(row.stream().map(cell -> cell.replace("|", "\\|")).collect(Collectors.joining(" | ", "| ", " |\n")));
    }
  }

  // build an HTML table from rows
  // list to html table
  // html report string
  // put my data in tr and td tags for an email
  void htmlTable(List<List<String>> rows) {
    String html = rows.stream().map(row -> row.stream().map(cell -> "<td>" + cell.replace("&", "&amp;").replace("<", "&lt;") + "</td>")
        .collect(Collectors.joining("", "<tr>", "</tr>"))).collect(Collectors.joining("\n", "<table>\n", "\n</table>"));
  }

  // keep a top ten of high scores in a file
  // save highscores
  // game leaderboard file
  // add the latest result and store only the best ones for next time
  void highScores(Path path, int score) throws IOException {
    List<String> scores = new ArrayList<>(Files.exists(path) ? Files.readAllLines(path) : List.of());
    scores.add(Integer.toString(score));
    scores.sort(Comparator.<String>comparingInt(Integer::parseInt).reversed());
    Files.write(path, scores.subList(0, Math.min(10, scores.size())));
  }

  // count how often a program has been run
  // persistent counter file
  // increment number in file
  // remember the last ticket number between starts
  void runCounter(Path path) throws IOException {
    long count = (Files.exists(path) ? Long.parseLong(Files.readString(path).strip()) : 0) + 1;
    Files.writeString(path, Long.toString(count));
  }

  // save what the user types to a file
  // keyboard input to text file
  // console notes until exit
  // write each entered line to disk until an empty one comes
  void notes(Scanner scanner, Path path) throws IOException {
    try (BufferedWriter writer = Files.newBufferedWriter(path)) {
      String line;
      while (scanner.hasNextLine() && !(line = scanner.nextLine()).isEmpty()) {
        writer.write(line);
        writer.newLine();
      }
    }
  }

  // ask for a file name until it exists
  // reprompt file not found
  // validate path input loop
  // keep asking the user when the document they named is not there
  void askFile(Scanner scanner) {
    File file;
    do {
      System.out.print("File name: ");
      file = new File(scanner.nextLine().strip());
    } while (!file.isFile());
  }

  // ask for a date until it is valid
  // read date from console
  // scanner LocalDate input
  // let the user type a birthday and retry on mistakes
  void askDate(Scanner scanner) {
    LocalDate date = null;
    while (date == null) {
      System.out.print("Date (yyyy-mm-dd): ");
      try {
        date = LocalDate.parse(scanner.nextLine().strip());
      } catch (DateTimeParseException e) {
        System.out.println("Not a valid date");
      }
    }
  }

  // run a to-do list in the console
  // todo app cli
  // add remove list commands
  // let the user manage tasks by typing short instructions
  void todo(Scanner scanner, List<String> tasks) {
    while (scanner.hasNext()) {
      String command = scanner.next();
      if (command.equals("quit")) {
        break;
      } else if (command.equals("add")) {
        tasks.add(scanner.nextLine().strip());
      } else if (command.equals("remove")) {
        tasks.remove(scanner.nextLine().strip());
      } else {
        tasks.forEach(System.out::println);
      }
    }
  }

  // search a phone book by part of a name
  // contact search
  // address book partial match
  // typing ann should find Joanna and her number
  void contacts(Map<String, String> phoneBook, String query) {
    Map<String, String> matches = new TreeMap<>(phoneBook);
    matches.keySet().removeIf(name -> !name.toLowerCase(Locale.ROOT).contains(query.toLowerCase(Locale.ROOT)));
  }

  // total a shopping cart
  // cart price times quantity
  // checkout sum
  // work out what an order costs from the amounts and a price list
  void cart(Map<String, Integer> quantities, Map<String, BigDecimal> prices) {
    BigDecimal total = quantities.entrySet().stream().map(line -> prices.get(line.getKey()).multiply(BigDecimal.valueOf(line.getValue()))).reduce(BigDecimal.ZERO, BigDecimal::add);
  }

  // print a receipt
  // invoice console output
  // itemized bill with total
  // list purchases with their prices lined up and the sum below
  void receipt(Map<String, BigDecimal> items) {
    items.forEach((name, price) -> System.out.printf("%-20s %10.2f%n", name, price));
    System.out.println("-".repeat(31));
    System.out.printf("%-20s %10.2f%n", "Total", items.values().stream().reduce(BigDecimal.ZERO, BigDecimal::add));
  }

  // transfer money between two accounts
  // bank transfer exercise
  // insufficient funds check
  // move an amount from one balance to another only if it is covered
  void transfer(Map<String, BigDecimal> balances, String from, String to, BigDecimal amount) {
    synchronized (balances) {
      if (amount.signum() <= 0 || balances.get(from).compareTo(amount) < 0) {
        throw new IllegalArgumentException("Cannot transfer " + amount);
      }
      balances.merge(from, amount.negate(), BigDecimal::add);
      balances.merge(to, amount, BigDecimal::add);
    }
  }

  // take items out of stock
  // inventory reduce quantity
  // out of stock check
  // sell some units of a product unless there are too few left
  void stock(Map<String, Integer> inventory, String product, int quantity) {
    inventory.compute(product, (name, available) -> {
      if (available == null || available < quantity) {
        throw new IllegalStateException("Not enough " + name);
      }
      return available - quantity;
    });
  }

  // work out who owes what after a trip
  // split shared expenses
  // splitwise balances
  // compare what each friend paid with an equal share
  void expenses(Map<String, BigDecimal> paid) {
    BigDecimal share = paid.values().stream().reduce(BigDecimal.ZERO, BigDecimal::add).divide(BigDecimal.valueOf(paid.size()), 2, RoundingMode.HALF_UP);
    Map<String, BigDecimal> owes = new TreeMap<>();
    paid.forEach((name, amount) -> owes.put(name, share.subtract(amount)));
  }

  // calculate a late fee
  // library overdue fine
  // charge per day late
  // what a borrower pays for returning a book after its due date
  void lateFee(LocalDate due, LocalDate returned, BigDecimal dailyFee) {
    BigDecimal fee = dailyFee.multiply(BigDecimal.valueOf(Math.max(0, returned.toEpochDay() - due.toEpochDay())));
  }

  // charge for every started hour
  // parking fee calculator
  // round duration up to hours
  // a stay of 61 minutes costs two hours
  void parking(Instant entry, Instant exit, BigDecimal hourlyRate) {
    long hours = (Duration.between(entry, exit).toSeconds() + 3599) / 3600;
    BigDecimal fee = hourlyRate.multiply(BigDecimal.valueOf(hours));
  }

  // find the free slots between appointments
  // calendar gaps
  // available time in schedule
  // when am I not booked between the start and the end of the day
  void freeSlots(SortedMap<LocalTime, LocalTime> bookings, LocalTime open, LocalTime close) {
    Map<LocalTime, LocalTime> free = new LinkedHashMap<>();
    LocalTime cursor = open;
    for (Map.Entry<LocalTime, LocalTime> booking : bookings.headMap(close).entrySet()) {
      if (booking.getKey().isAfter(cursor)) {
        free.put(cursor, booking.getKey());
      }
      cursor = booking.getValue().isAfter(cursor) ? booking.getValue() : cursor;
    }
    if (cursor.isBefore(close)) {
      free.put(cursor, close);
    }
  }

  // book a room if the dates are free
  // hotel reservation conflict
  // prevent double booking
  // accept a stay only when it overlaps no other
  void book(TreeMap<LocalDate, LocalDate> stays, LocalDate checkIn, LocalDate checkOut) {
    Map.Entry<LocalDate, LocalDate> before = stays.lowerEntry(checkOut);
    boolean free = before == null || !before.getValue().isAfter(checkIn);
    if (free) {
      stays.put(checkIn, checkOut);
    }
  }

  // show the current time in several cities
  // world clock
  // time in multiple zones
  // print what the clocks say in Tokyo, London and New York
  void worldClock(List<ZoneId> zones) {
    Instant now = Instant.now();
    zones.forEach(zone -> System.out.printf("%-22s %tR%n", zone, now.atZone(zone)));
  }

  // rank scores so that ties share a place
  // leaderboard with ties
  // competition ranking 1 2 2 4
  // two players on equal points should both be second
  void ranks(Map<String, Integer> scores) {
    List<Integer> descending = scores.values().stream().sorted(Comparator.reverseOrder()).collect(Collectors.toList());
    Map<String, Integer> places = new HashMap<>();
    scores.forEach((name, score) -> places.put(name, descending.indexOf(score) + 1));
  }

  // find the second highest salary
  // second max salary stream
  // java 8 interview employee salary
  // what the next best paid staff earn, ignoring ties at the top
  <T> void secondSalary(List<T> employees, Function<T, BigDecimal> getSalary) {
    TreeSet<BigDecimal> salaries = employees.stream().map(getSalary).collect(Collectors.toCollection(TreeSet::new));
    Optional<BigDecimal> second = salaries.descendingSet().stream().skip(1).findFirst();
  }

  // suggest friends of friends
  // people you may know
  // mutual friends count
  // recommend users by how many contacts we share
  <T> void suggest(Map<T, Set<T>> friends, T user) {
    Set<T> own = friends.get(user);
    Map<T, Long> mutual = own.stream().flatMap(friend -> friends.getOrDefault(friend, Set.of()).stream())
        .filter(other -> !other.equals(user) && !own.contains(other)).collect(Collectors.groupingBy(other -> other, Collectors.counting()));
  }

  // update an Elo rating
  // elo formula
  // chess rating change
  // adjust a player's strength after a win, draw or loss
  void elo(double rating, double opponent, double score) {
    double expected = 1 / (1 + Math.pow(10, (opponent - rating) / 400));
    long updated = Math.round(rating + 32 * (score - expected));
  }

  // list the page numbers around the current page
  // pagination window
  // pager buttons range
  // show five links centred on where the reader is
  void pager(int current, int pages, int size) {
    int first = Math.max(1, Math.min(current - size / 2, pages - size + 1));
    int[] visible = IntStream.rangeClosed(first, Math.min(pages, first + size - 1)).toArray();
  }

  // advance a state machine
  // fsm transition table
  // state event lookup
  // move an order to its next status and reject illegal steps
  <S, E> void transition(Map<S, Map<E, S>> transitions, S state, E event) {
    S next = transitions.getOrDefault(state, Map.of()).get(event);
    if (next == null) {
      throw new IllegalStateException(event + " is not allowed in " + state);
    }
  }

  // collect all validation errors
  // validate form list of messages
  // rules map predicates
  // tell the user everything that is wrong at once instead of the first thing
  <T> void validate(T value, Map<String, Predicate<T>> rules) {
    List<String> errors = rules.entrySet().stream().filter(rule -> !rule.getValue().test(value)).map(Map.Entry::getKey).collect(Collectors.toList());
  }

  // publish an event to the subscribers of a topic
  // simple event bus
  // pub sub in memory
  // call every handler that registered for a name
  <E> void publish(Map<String, List<Consumer<E>>> subscribers, String topic, E event) {
    List.copyOf(subscribers.getOrDefault(topic, List.of())).forEach(subscriber -> subscriber.accept(event));
  }

  // pass a request along a chain of handlers
  // chain of responsibility
  // first handler that answers
  // try each resolver in turn until one gives a result
  <T, R> void chain(List<Function<T, Optional<R>>> handlers, T request) {
    Optional<R> response = handlers.stream().flatMap(handler -> handler.apply(request).stream()).findFirst();
  }

  // create an object from a type name with a factory map
  // factory pattern supplier
  // replace switch with constructors map
  // make a circle or a square depending on a string
  <T> void factory(Map<String, Supplier<? extends T>> factories, String name) {
    T product = Optional.ofNullable(factories.get(name)).orElseThrow(() -> new IllegalArgumentException("Unknown type: " + name)).get();
  }

  // visit a page in a browser history
  // back forward stacks
  // navigation history
  // going somewhere new remembers the current place and forgets the way forward
  <T> void visit(Deque<T> back, Deque<T> forward, T current) {
    back.push(current);
    forward.clear();
  }

  // print odd and even numbers from two threads
  // odd even threads interview
  // alternate threads semaphores
  // two workers must count to n in order, one number each
  void oddEven(int n) {
    Semaphore[] turns = {new Semaphore(0), new Semaphore(1)};
    for (int first : new int[] {1, 2}) {
      new Thread(() -> {
        for (int i = first; i <= n; i += 2) {
          turns[i % 2].acquireUninterruptibly();
          System.out.println(i);
          turns[(i + 1) % 2].release();
        }
      }).start();
    }
  }

  // sum an array with RecursiveTask
  // fork join sum example
  // divide and conquer parallel sum
  // split a big total into halves that run on different cores
  void forkJoinSum(long[] numbers) {
    class Sum extends RecursiveTask<Long> {
      final int from;
      final int to;
      Sum(int from, int to) {
        this.from = from;
        this.to = to;
      }
      @Override
      protected Long compute() {
        if (to - from <= 10_000) {
          return Arrays.stream(numbers, from, to).sum();
        }
        ForkJoinTask<Long> left = new Sum(from, (from + to) >>> 1).fork();
        return new Sum((from + to) >>> 1, to).compute() + left.join();
      }
    }
    long total = ForkJoinPool.commonPool().invoke(new Sum(0, numbers.length));
  }

  // take a token from a token bucket
  // token bucket rate limiter
  // allow bursts limit average
  // permit a request only if my allowance has refilled enough
  void tokenBucket(AtomicLong fullAtNanos, long nanosPerToken, int capacity) {
    long now = System.nanoTime();
    long limit = nanosPerToken * (capacity - 1);
    long before = fullAtNanos.getAndUpdate(time -> time - now > limit ? time : now + Math.max(0, time - now) + nanosPerToken);
    boolean allowed = before - now <= limit;
  }

  // stop calling a service after repeated failures
  // simple circuit breaker
  // consecutive failure threshold
  // fail fast once a dependency has been down several times in a row
  <T> void breaker(AtomicInteger failures, int threshold, Callable<T> call) throws Exception {
    if (failures.get() >= threshold) {
      throw new IllegalStateException("Circuit is open");
    }
    T result;
    try {
      result = call.call();
      failures.set(0);
    } catch (Exception e) {
      failures.incrementAndGet();
      throw e;
    }
  }

  // visit linked pages up to a depth
  // web crawler loop
  // crawl breadth first depth limit
  // follow links level by level without fetching any address twice
  <T> void crawl(T start, int depth, Function<T, List<T>> getLinks) {
    Set<T> visited = new LinkedHashSet<>(List.of(start));
    List<T> level = List.of(start);
    for (int i = 0; i < depth; i++) {
      level = level.stream().flatMap(page -> getLinks.apply(page).stream()).filter(visited::add).collect(Collectors.toList());
    }
  }

  // fetch pages until one is empty
  // read all pages of api
  // pagination loop collect
  // keep asking for the next batch of results until there are no more
  <T> void allPages(IntFunction<List<T>> fetchPage) {
    List<T> all = IntStream.iterate(1, page -> page + 1).mapToObj(fetchPage).takeWhile(page -> !page.isEmpty()).flatMap(List::stream).collect(Collectors.toList());
  }

  // get the title of an HTML page
  // extract title tag
  // page title no jsoup
  // find the heading that a browser would put on the tab
  void title(String html) {
    Matcher matcher = Pattern.compile("(?is)<title[^>]*>(.*?)</title>").matcher(html);
    String title = matcher.find() ? matcher.group(1).strip() : "";
  }

  // match a path against a route template
  // /users/{id} matcher
  // extract path variables
  // get the named parts of a request address for my own little router
  void route(String template, String path) {
    String[] expected = template.split("/");
    String[] actual = path.split("/");
    Map<String, String> variables = new HashMap<>();
    boolean matches = expected.length == actual.length;
    for (int i = 0; matches && i < expected.length; i++) {
      if (expected[i].startsWith("{")) {
        variables.put(expected[i].substring(1, expected[i].length() - 1), actual[i]);
      } else {
        matches = expected[i].equals(actual[i]);
      }
    }
  }

  // bump the minor part of a version
  // increment semver
  // next release number
  // go from 1.4.7 to 1.5.0
  void bump(String version) {
    String[] parts = version.split("\\.");
    String next = parts[0] + "." + (Integer.parseInt(parts[1]) + 1) + ".0";
  }

  // make a unique user name from a full name
  // username generator
  // first initial last name
  // John Smith becomes jsmith, or jsmith2 when that is taken
  void userName(String firstName, String lastName, Set<String> taken) {
    String base = (firstName.charAt(0) + lastName).toLowerCase(Locale.ROOT).replaceAll("[^a-z]", "");
    String userName = base;
    for (int suffix = 2; taken.contains(userName); suffix++) {
      userName = base + suffix;
    }
  }

  // sort full names by surname
  // sort by last name string
  // order names by last word
  // Zoe Adams should come before Amy Young
  void surname(List<String> names) {
    names.sort(Comparator.comparing((String name) -> name.substring(name.lastIndexOf(' ') + 1), String.CASE_INSENSITIVE_ORDER).thenComparing(Comparator.naturalOrder()));
  }

  // smooth a series exponentially
  // exponential moving average
  // ema low-pass filter
  // calm noisy sensor readings by weighting recent ones more
  void ema(double[] values, double alpha) {
    double[] smoothed = Arrays.copyOf(values, values.length);
    for (int i = 1; i < smoothed.length; i++) {
      smoothed[i] = alpha * values[i] + (1 - alpha) * smoothed[i - 1];
    }
  }

  // find the outliers of a data set
  // iqr outliers
  // values beyond quartiles
  // which measurements lie far outside the middle half
  void outliers(double[] values) {
    double[] sorted = Arrays.stream(values).sorted().toArray();
    double low = sorted[sorted.length / 4];
    double high = sorted[sorted.length * 3 / 4];
    double[] outliers = Arrays.stream(values).filter(value -> value < low - 1.5 * (high - low) || value > high + 1.5 * (high - low)).toArray();
  }

  // split data into training and test sets
  // train test split
  // random 80 20 split
  // hold back a share of my samples for evaluation
  <T> void trainTest(List<T> samples, double trainShare, Random random) {
    List<T> shuffled = new ArrayList<>(samples);
    Collections.shuffle(shuffled, random);
    int cut = (int) Math.round(shuffled.size() * trainShare);
    List<T> train = shuffled.subList(0, cut);
    List<T> test = shuffled.subList(cut, shuffled.size());
  }

  // calculate net present value
  // npv
  // discount cash flows
  // what a series of yearly payments is worth today
  void npv(double[] cashFlows, double rate) {
    double npv = IntStream.range(0, cashFlows.length).mapToDouble(year -> cashFlows[year] / Math.pow(1 + rate, year)).sum();
  }
}
