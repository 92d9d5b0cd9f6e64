import java.math.*;
import java.time.*;
import java.time.format.*;
import java.util.*;
import java.util.regex.*;
import java.util.stream.*;

class BeginnerExerciseTasks {

  // print FizzBuzz
  // fizzbuzz 1 to n
  // fizz buzz interview question
  // say Fizz for multiples of three, Buzz for five and the number otherwise
  void fizzBuzz(int n) {
    for (int i = 1; i <= n; i++) {
      String word = (i % 3 == 0 ? "Fizz" : "") + (i % 5 == 0 ? "Buzz" : "");
      System.out.println(word.isEmpty() ? Integer.toString(i) : word);
    }
  }

  // print a multiplication table
  // times table grid
  // multiplication table nested loops
  // show the products of 1 to 10 in neat rows and columns
  void timesTable(int size) {
    for (int row = 1; row <= size; row++) {
      for (int column = 1; column <= size; column++) {
        System.out.printf("%4d", row * column);
      }
      System.out.println();
    }
  }

  // print a right triangle of stars
  // star pattern half pyramid
  // asterisk triangle
  // one more star on each line than on the line before
  void starTriangle(int rows) {
    for (int row = 1; row <= rows; row++) {
      System.out.println("*".repeat(row));
    }
  }

  // print a pyramid of stars
  // pyramid pattern program
  // centered asterisk tree
  // draw a symmetric triangle in the console with spaces on the left
  void pyramid(int rows) {
    for (int row = 1; row <= rows; row++) {
      System.out.println(" ".repeat(rows - row) + "*".repeat(2 * row - 1));
    }
  }

  // print a diamond of stars
  // diamond pattern
  // rhombus asterisks
  // draw a shape that widens to the middle line and narrows again
  void diamond(int radius) {
    for (int row = -radius; row <= radius; row++) {
      int gap = Math.abs(row);
      System.out.println(" ".repeat(gap) + "*".repeat(2 * (radius - gap) + 1));
    }
  }

  // print a hollow rectangle
  // hollow square pattern
  // asterisk box outline
  // draw only the border of a box with stars
  void hollow(int width, int height) {
    for (int row = 0; row < height; row++) {
      boolean edge = row == 0 || row == height - 1 || width < 3;
      System.out.println(edge ? "*".repeat(width) : "*" + " ".repeat(width - 2) + "*");
    }
  }

  // print Floyd's triangle
  // floyd triangle
  // number triangle pattern
  // lay out 1, then 2 3, then 4 5 6 on successive lines
  void floyd(int rows) {
    int number = 1;
    for (int row = 1; row <= rows; row++) {
      for (int i = 0; i < row; i++) {
        System.out.print(number++ + " ");
      }
      System.out.println();
    }
  }

  // print Pascal's triangle
  // pascal triangle
  // binomial rows pattern
  // show rows where each number is the sum of the two above
  void pascal(int rows) {
    for (int row = 0; row < rows; row++) {
      long value = 1;
      for (int k = 0; k <= row; k++) {
        System.out.print(value + " ");
        value = value * (row - k) / (k + 1);
      }
      System.out.println();
    }
  }

  // print text inside a box
  // console banner border
  // frame message ascii
  // surround a title with dashes and bars
  void boxText(String text) {
    String border = "+" + "-".repeat(text.length() + 2) + "+";
    System.out.printf("%s%n| %s |%n%s%n", border, text, border);
  }

  // print a bar chart in the console
  // asterisk histogram
  // text bar graph
  // show each count as a row of stars next to its label
  void barChart(Map<String, Integer> counts) {
    counts.forEach((label, count) -> System.out.printf("%-12s %s%n", label, "*".repeat(count)));
  }

  // print the calendar of a month
  // cal command clone
  // monthly calendar grid console
  // lay the days out in weeks under their weekday headings
  void calendar(YearMonth month) {
    System.out.println(" Mo Tu We Th Fr Sa Su");
    System.out.print("   ".repeat(month.atDay(1).getDayOfWeek().getValue() - 1));
    for (int day = 1; day <= month.lengthOfMonth(); day++) {
      System.out.printf("%3d", day);
      if (month.atDay(day).getDayOfWeek() == DayOfWeek.SUNDAY || day == month.lengthOfMonth()) {
        System.out.println();
      }
    }
  }

  // print a table of ASCII characters
  // ascii table program
  // list char codes 32 to 126
  // show every printable symbol next to its number
  void asciiTable() {
    for (int code = 32; code < 127; code++) {
      System.out.printf("%3d %c%n", code, code);
    }
  }

  // print numbers ten to a line
  // n values per row
  // line break every 10 items
  // wrap the output of a long array after a fixed count
  void perLine(int[] numbers) {
    for (int i = 0; i < numbers.length; i++) {
      System.out.printf(i % 10 == 9 || i == numbers.length - 1 ? "%6d%n" : "%6d", numbers[i]);
    }
  }

  // print the Fibonacci series with a loop
  // fibonacci series program
  // fibonacci without recursion
  // output 0 1 1 2 3 5 for as many terms as asked
  void fibonacci(int terms) {
    long current = 0;
    long next = 1;
    for (int i = 0; i < terms; i++) {
      System.out.print(current + " ");
      next += current;
      current = next - current;
    }
  }

  // list the Collatz sequence of a number
  // hailstone numbers
  // 3n+1 problem
  // halve when even, triple and add one when odd, until reaching one
  void collatz(long start) {
    List<Long> sequence = new ArrayList<>(List.of(start));
    for (long n = start; n > 1; ) {
      n = n % 2 == 0 ? n / 2 : 3 * n + 1;
      sequence.add(n);
    }
  }

  // check for a perfect number
  // perfect number program
  // sum of proper divisors equals n
  // is 28 equal to the total of its own factors
  void perfect(int n) {
    boolean perfect = n > 1 && IntStream.rangeClosed(1, n / 2).filter(d -> n % d == 0).sum() == n;
  }

  // check for a happy number
  // happy number leetcode
  // repeated sum of squared digits
  // does squaring and adding the digits again and again end at one
  void happy(int n) {
    Set<Integer> seen = new HashSet<>();
    int value = n;
    while (value != 1 && seen.add(value)) {
      value = Integer.toString(value).chars().map(c -> (c - '0') * (c - '0')).sum();
    }
    boolean happy = value == 1;
  }

  // get the digital root of a number
  // sum digits until single digit
  // digital root
  // keep adding the figures of 9875 until only one is left
  void digitalRoot(long n) {
    long root = n == 0 ? 0 : 1 + (Math.abs(n) - 1) % 9;
  }

  // list the primes between two numbers
  // primes in range
  // prime numbers in interval program
  // which values from 100 to 200 have no divisors
  void primesBetween(int low, int high) {
    int[] primes = IntStream.rangeClosed(Math.max(2, low), high).filter(n -> IntStream.rangeClosed(2, (int) Math.sqrt(n)).noneMatch(d -> n % d == 0)).toArray();
  }

  // list the first n prime numbers
  // first 100 primes
  // nth prime
  // keep finding primes until I have a given count of them
  void firstPrimes(int count) {
    List<Integer> primes = new ArrayList<>();
    for (int n = 2; primes.size() < count; n++) {
      int candidate = n;
      if (primes.stream().takeWhile(p -> p * p <= candidate).noneMatch(p -> candidate % p == 0)) {
        primes.add(candidate);
      }
    }
  }

  // find the GCD with Euclid's algorithm
  // hcf of two numbers loop
  // euclidean algorithm
  // highest common factor by repeated remainders, without BigInteger
  void euclid(int first, int second) {
    int gcd = Math.abs(first);
    for (int rest = Math.abs(second); rest != 0; ) {
      int remainder = gcd % rest;
      gcd = rest;
      rest = remainder;
    }
  }

  // list Pythagorean triples
  // pythagorean triplets up to n
  // a² + b² = c² integers
  // find all right triangles with whole sides below a limit
  void triples(int limit) {
    List<int[]> triples = new ArrayList<>();
    for (int a = 1; a <= limit; a++) {
      for (int b = a; b <= limit; b++) {
        int c = (int) Math.sqrt(a * a + b * b);
        if (c <= limit && c * c == a * a + b * b) {
          triples.add(new int[] {a, b, c});
        }
      }
    }
  }

  // sum the multiples of two numbers below a limit
  // project euler 1
  // multiples of 3 or 5
  // add everything under 1000 that either divisor goes into
  void multiples(int first, int second, int limit) {
    long sum = LongStream.range(1, limit).filter(n -> n % first == 0 || n % second == 0).sum();
  }

  // sum the harmonic series
  // 1 + 1/2 + 1/3 series
  // harmonic number
  // add the reciprocals of the first n integers
  void harmonic(int n) {
    double sum = IntStream.rangeClosed(1, n).mapToDouble(i -> 1.0 / i).sum();
  }

  // estimate pi with random points
  // monte carlo pi
  // dartboard simulation
  // count how many random throws land inside a quarter circle
  void monteCarlo(Random random, int samples) {
    long inside = IntStream.range(0, samples).filter(i -> Math.hypot(random.nextDouble(), random.nextDouble()) <= 1).count();
    double pi = 4.0 * inside / samples;
  }

  // approximate pi with the Leibniz series
  // leibniz formula
  // 4 - 4/3 + 4/5 series
  // calculate pi from alternating odd fractions
  void leibniz(int terms) {
    double pi = IntStream.range(0, terms).mapToDouble(k -> (k % 2 == 0 ? 4.0 : -4.0) / (2L * k + 1)).sum();
  }

  // find a square root with Newton's method
  // sqrt without Math.sqrt
  // babylonian method
  // improve a guess by averaging until its square is close enough
  void newton(double value) {
    double root = Math.max(value, 1);
    while (value > 0 && Math.abs(root * root - value) > 1e-12 * value) {
      root = (root + value / root) / 2;
    }
    double result = value > 0 ? root : Math.sqrt(value);
  }

  // convert decimal to binary by hand
  // binary without toBinaryString
  // repeated division by 2
  // collect the remainders to write a number in base two
  void manualBinary(int number) {
    StringBuilder bits = new StringBuilder();
    int rest = number;
    do {
      bits.insert(0, rest % 2);
      rest /= 2;
    } while (rest > 0);
  }

  // add two binary strings
  // binary addition
  // sum of bit strings
  // 1010 plus 11 should give 1101
  void addBinary(String first, String second) {
    String sum = new BigInteger(first, 2).add(new BigInteger(second, 2)).toString(2);
  }

  // add two fractions
  // fraction addition lowest terms
  // rational sum
  // work out 1/4 + 1/6 as 5/12
  void addFractions(long numerator1, long denominator1, long numerator2, long denominator2) {
    long top = numerator1 * denominator2 + numerator2 * denominator1;
    long bottom = denominator1 * denominator2;
    long gcd = BigInteger.valueOf(top).gcd(BigInteger.valueOf(bottom)).longValue();
    String sum = top / gcd + "/" + bottom / gcd;
  }

  // convert a decimal to a fraction
  // 0.75 to 3/4
  // double to numerator denominator
  // show a value with a point as a ratio of whole numbers
  void toFraction(BigDecimal value) {
    int scale = Math.max(0, value.scale());
    BigInteger top = value.movePointRight(scale).toBigInteger();
    BigInteger bottom = BigInteger.TEN.pow(scale);
    BigInteger gcd = top.gcd(bottom);
    String fraction = top.divide(gcd) + "/" + bottom.divide(gcd);
  }

  // spell a number below a thousand in English
  // number to words
  // 342 to three hundred forty-two
  // write an amount out in letters as on a cheque
  void words(int number) {
    String[] small = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(" ");
    String[] tens = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
    StringJoiner words = new StringJoiner(" ");
    int rest = number % 100;
    if (number >= 100) {
      words.add(small[number / 100] + " hundred");
    }
    if (rest >= 20) {
      words.add(tens[rest / 10 - 2] + (rest % 10 == 0 ? "" : "-" + small[rest % 10]));
    } else if (rest > 0 || number == 0) {
      words.add(small[rest]);
    }
    String text = words.toString();
  }

  // convert Celsius to Fahrenheit
  // celsius fahrenheit program
  // temperature converter 9/5
  // show 100 degrees C as 212.0 F
  void fahrenheit(double celsius) {
    String fahrenheit = String.format("%.1f", celsius * 9 / 5 + 32);
  }

  // convert Fahrenheit to Celsius
  // f to c always 0
  // 5/9 temperature formula
  // turn an American thermometer reading into whole centigrade degrees
  void celsius(double fahrenheit) {
    long celsius = Math.round((fahrenheit - 32) * 5 / 9);
  }

  // convert centimetres to feet and inches
  // cm to ft in
  // height converter
  // show 180 cm as 5 ft 11 in
  void feet(double centimetres) {
    long inches = Math.round(centimetres / 2.54);
    String height = String.format("%d ft %d in", inches / 12, inches % 12);
  }

  // convert decimal degrees to degrees, minutes and seconds
  // dms coordinates
  // latitude to deg min sec
  // show a GPS position of 48.8584 in the traditional notation
  void dms(double degrees) {
    long seconds = Math.round(Math.abs(degrees) * 3600);
    String text = String.format("%s%d°%02d'%02d\"", degrees < 0 ? "-" : "", seconds / 3600, seconds / 60 % 60, seconds % 60);
  }

  // calculate body mass index
  // bmi calculator
  // weight height category
  // tell from kilograms and metres whether someone is overweight
  void bmi(double kilograms, double metres) {
    double bmi = kilograms / Math.pow(metres, 2);
    String category = bmi < 18.5 ? "underweight" : bmi < 25 ? "normal" : bmi < 30 ? "overweight" : "obese";
  }

  // convert a score to a letter grade
  // grade calculator
  // marks to A B C D F
  // ninety and above is an A, eighty a B and so on
  void grade(int score) {
    NavigableMap<Integer, String> grades = new TreeMap<>(Map.of(0, "F", 60, "D", 70, "C", 80, "B", 90, "A"));
    String grade = grades.floorEntry(score).getValue();
  }

  // average scores without the highest and lowest
  // drop min and max average
  // judges score trimmed mean
  // throw out the best and worst marks before taking the mean
  void trimmedMean(double[] scores) {
    double average = Arrays.stream(scores).sorted().skip(1).limit(scores.length - 2).average().orElseThrow();
  }

  // count the values above the average
  // elements greater than mean
  // above average students
  // how many marks in the class beat the mean
  void aboveAverage(int[] scores) {
    double average = Arrays.stream(scores).average().orElse(0);
    long above = Arrays.stream(scores).filter(score -> score > average).count();
  }

  // count positive, negative and zero values
  // plus minus zero count
  // tally by sign
  // how many entries of the array are above, below and at nought
  void signs(int[] numbers) {
    Map<Integer, Long> bySign = Arrays.stream(numbers).boxed().collect(Collectors.groupingBy(Integer::signum, Collectors.counting()));
  }

  // calculate pay with overtime
  // payroll time and a half
  // weekly wage over 40 hours
  // the hours beyond forty earn one and a half times the rate
  void overtime(BigDecimal hours, BigDecimal rate) {
    BigDecimal extra = hours.subtract(BigDecimal.valueOf(40)).max(BigDecimal.ZERO);
    BigDecimal pay = hours.add(extra.multiply(new BigDecimal("0.5"))).multiply(rate).setScale(2, RoundingMode.HALF_UP);
  }

  // calculate tax with progressive brackets
  // income tax slabs
  // tiered electricity bill
  // each portion of the amount is charged at the rate of its band
  void brackets(BigDecimal income, NavigableMap<BigDecimal, BigDecimal> rateFrom) {
    BigDecimal tax = BigDecimal.ZERO;
    BigDecimal rest = income;
    for (Map.Entry<BigDecimal, BigDecimal> band : rateFrom.headMap(income, false).descendingMap().entrySet()) {
      tax = tax.add(rest.subtract(band.getKey()).multiply(band.getValue()));
      rest = band.getKey();
    }
  }

  // calculate simple interest
  // simple interest program
  // principal rate time
  // what a deposit earns over some years without compounding
  void simpleInterest(BigDecimal principal, BigDecimal percent, int years) {
    BigDecimal interest = principal.multiply(percent).multiply(BigDecimal.valueOf(years)).movePointLeft(2).setScale(2, RoundingMode.HALF_UP);
  }

  // print a loan amortization schedule
  // amortization table
  // monthly interest and balance
  // show how each instalment pays down my mortgage
  void amortization(BigDecimal principal, BigDecimal monthlyRate, BigDecimal payment, int months) {
    BigDecimal balance = principal;
    for (int month = 1; month <= months && balance.signum() > 0; month++) {
      BigDecimal interest = balance.multiply(monthlyRate).setScale(2, RoundingMode.HALF_UP);
      balance = balance.add(interest).subtract(payment).max(BigDecimal.ZERO);
      System.out.printf("%3d %10.2f %12.2f%n", month, interest, balance);
    }
  }

  // count the years until an investment doubles
  // doubling time
  // years to double money
  // how long growth of five percent needs to reach twice the start
  void doubling(double rate) {
    int years = (int) Math.ceil(Math.log(2) / Math.log1p(rate));
  }

  // add a tip and split the bill
  // tip calculator
  // restaurant share per person
  // what each guest owes with fifteen percent for service
  void tip(BigDecimal bill, int tipPercent, int people) {
    BigDecimal share = bill.multiply(BigDecimal.valueOf(100 + tipPercent, 2)).divide(BigDecimal.valueOf(people), 2, RoundingMode.UP);
  }

  // break an amount into coins
  // make change quarters dimes
  // currency denomination count
  // how many of each coin a cashier hands back, largest first
  void change(int cents) {
    Map<Integer, Integer> coins = new LinkedHashMap<>();
    int rest = cents;
    for (int coin : new int[] {25, 10, 5, 1}) {
      coins.put(coin, rest / coin);
      rest %= coin;
    }
  }

  // classify a triangle by its sides
  // equilateral isosceles scalene
  // valid triangle check
  // say what kind of triangle three lengths make, if any
  void triangle(double a, double b, double c) {
    long distinct = DoubleStream.of(a, b, c).distinct().count();
    boolean valid = a + b > c && a + c > b && b + c > a;
    String kind = !valid ? "invalid" : distinct == 1 ? "equilateral" : distinct == 2 ? "isosceles" : "scalene";
  }

  // calculate the volume and surface of a sphere
  // sphere volume formula
  // 4/3 pi r cubed
  // how much a ball of a given radius holds and how large its skin is
  void sphere(double radius) {
    double volume = 4.0 / 3 * Math.PI * Math.pow(radius, 3);
    double surface = 4 * Math.PI * radius * radius;
  }

  // find the angle between the hands of a clock
  // clock angle problem
  // hour minute hand degrees
  // how far apart the pointers are at 3:15
  void clockAngle(LocalTime time) {
    double difference = Math.abs(time.getHour() % 12 * 30 - 5.5 * time.getMinute());
    double angle = Math.min(difference, 360 - difference);
  }

  // greet the user by time of day
  // good morning afternoon evening
  // greeting based on hour
  // choose a welcome message that fits the current time
  void greeting() {
    int hour = LocalTime.now().getHour();
    String greeting = hour < 12 ? "Good morning" : hour < 18 ? "Good afternoon" : "Good evening";
  }

  // find every Friday the 13th of a year
  // friday 13 dates
  // unlucky days in year
  // in which months does the thirteenth fall on a Friday
  void friday13(int year) {
    List<LocalDate> dates = Arrays.stream(Month.values()).map(month -> LocalDate.of(year, month, 13))
        .filter(date -> date.getDayOfWeek() == DayOfWeek.FRIDAY).collect(Collectors.toList());
  }

  // calculate the date of Easter
  // easter sunday algorithm
  // computus
  // on which day does the movable spring holiday fall in a given year
  void easter(int year) {
    int century = year / 100;
    int moon = (century - century / 4 - (8 * century + 13) / 25 + 19 * (year % 19) + 15) % 30;
    int offset = moon - (moon == 29 || (moon == 28 && year % 19 > 10) ? 1 : 0);
    LocalDate easter = LocalDate.of(year, 3, 21).plusDays(offset).with(java.time.temporal.TemporalAdjusters.next(DayOfWeek.SUNDAY));
  }

  // get the season of a date
  // month to season
  // winter spring summer autumn
  // tell which part of the northern year a day belongs to
  void season(LocalDate date) {
    String season = List.of("winter", "spring", "summer", "autumn").get(date.getMonthValue() % 12 / 3);
  }

  // write a console calculator
  // calculator using switch
  // two numbers and operator input
  // read something like 6 * 7 from the keyboard and print the answer
  void calculator(Scanner scanner) {
    double left = scanner.nextDouble();
    String operator = scanner.next();
    double right = scanner.nextDouble();
    double result = switch (operator) {
      case "+" -> left + right;
      case "-" -> left - right;
      case "*" -> left * right;
      case "/" -> left / right;
      default -> throw new IllegalArgumentException("Unknown operator: " + operator);
    };
    System.out.println(result);
  }

  // play a number guessing game
  // guess the number
  // higher lower game
  // the computer picks a secret value and says too high or too low
  void guessing(Scanner scanner, int max) {
    int secret = new Random().nextInt(max) + 1;
    int guess;
    do {
      System.out.print("Your guess: ");
      guess = scanner.nextInt();
      System.out.println(guess < secret ? "Too low" : guess > secret ? "Too high" : "Correct");
    } while (guess != secret);
  }

  // play rock paper scissors
  // rock paper scissors winner
  // rps against computer
  // let the program pick a hand at random and decide who won
  void rps(String choice, Random random) {
    List<String> hands = List.of("rock", "paper", "scissors");
    int player = Objects.checkIndex(hands.indexOf(choice), 3);
    int computer = random.nextInt(3);
    String outcome = List.of("draw", "win", "lose").get(Math.floorMod(player - computer, 3));
  }

  // repeat until the user declines to play again
  // play again y/n loop
  // do while continue prompt
  // rerun my program for as long as the answer is yes
  void playAgain(Scanner scanner, Runnable round) {
    do {
      round.run();
      System.out.print("Play again? (y/n) ");
    } while (scanner.next().equalsIgnoreCase("y"));
  }

  // average the numbers entered before a sentinel
  // sentinel loop -1
  // read grades until negative
  // keep taking values from the user and give the mean when they type minus one
  void sentinel(Scanner scanner) {
    IntSummaryStatistics statistics = new IntSummaryStatistics();
    for (int value = scanner.nextInt(); value != -1; value = scanner.nextInt()) {
      statistics.accept(value);
    }
    double average = statistics.getAverage();
  }

  // run a quiz in the console
  // quiz program with score
  // flashcards question answer
  // ask each question, compare the reply and count the right ones
  void quiz(Scanner scanner, Map<String, String> answers) {
    int score = 0;
    for (Map.Entry<String, String> entry : answers.entrySet()) {
      System.out.println(entry.getKey());
      if (scanner.nextLine().strip().equalsIgnoreCase(entry.getValue())) {
        score++;
      }
    }
  }

  // allow three attempts at a PIN
  // limit login tries
  // atm pin 3 chances
  // stop asking after the third wrong code
  void attempts(Scanner scanner, java.util.function.Predicate<String> isCorrect) {
    boolean accepted = false;
    for (int attempt = 0; attempt < 3 && !accepted; attempt++) {
      System.out.print("PIN: ");
      accepted = isCorrect.test(scanner.nextLine());
    }
  }

  // reveal the guessed letters of a hangman word
  // hangman underscores
  // mask unguessed letters
  // show _a__a_ for the letters that the player has found so far
  void hangman(String word, Set<Character> guessed) {
    StringBuilder shown = new StringBuilder();
    for (char letter : word.toCharArray()) {
      shown.append(guessed.contains(letter) ? letter : '_');
    }
  }

  // score a Wordle guess
  // wordle green yellow logic
  // mastermind feedback
  // mark letters as right, misplaced or absent, handling repeats correctly
  void wordle(String secret, String guess) {
    char[] marks = "-".repeat(secret.length()).toCharArray();
    List<Character> unmatched = new ArrayList<>();
    for (int i = 0; i < marks.length; i++) {
      if (guess.charAt(i) == secret.charAt(i)) {
        marks[i] = 'G';
      } else {
        unmatched.add(secret.charAt(i));
      }
    }
    for (int i = 0; i < marks.length; i++) {
      if (marks[i] != 'G' && unmatched.remove(Character.valueOf(guess.charAt(i)))) {
        marks[i] = 'Y';
      }
    }
  }

  // check for a tic-tac-toe winner
  // tictactoe win condition
  // three in a row
  // has a player filled a row, column or diagonal in noughts and crosses
  void ticTacToe(char[][] board, char player) {
    boolean won = IntStream.range(0, 3).allMatch(i -> board[i][i] == player) || IntStream.range(0, 3).allMatch(i -> board[i][2 - i] == player);
    for (int i = 0; i < 3; i++) {
      won |= board[i][0] == player && board[i][1] == player && board[i][2] == player;
      won |= board[0][i] == player && board[1][i] == player && board[2][i] == player;
    }
  }

  // print a tic-tac-toe board
  // tictactoe grid console
  // board with | separators
  // display my 3 by 3 array with lines between the cells
  void printBoard(char[][] board) {
    StringJoiner rows = new StringJoiner("\n---+---+---\n");
    for (char[] row : board) {
      rows.add(String.format(" %c | %c | %c", row[0], row[1], row[2]));
    }
    System.out.println(rows);
  }

  // build and shuffle a deck of cards
  // 52 card deck
  // ranks and suits list
  // create all the playing cards in random order for a game
  void deck() {
    List<String> deck = new ArrayList<>();
    for (String suit : List.of("Clubs", "Diamonds", "Hearts", "Spades")) {
      for (String rank : "2 3 4 5 6 7 8 9 10 Jack Queen King Ace".split(" ")) {
        deck.add(rank + " of " + suit);
      }
    }
    Collections.shuffle(deck);
  }

  // deal cards to players
  // deal hands from deck
  // poker deal
  // take the same number of cards off the top for everyone at the table
  <T> void deal(List<T> deck, int players, int cards) {
    List<List<T>> hands = new ArrayList<>();
    for (int player = 0; player < players; player++) {
      List<T> top = deck.subList(0, cards);
      hands.add(new ArrayList<>(top));
      top.clear();
    }
  }

  // total a blackjack hand
  // ace 1 or 11
  // blackjack hand value
  // count face cards as ten and an ace high only when it does not bust
  void blackjack(List<Integer> ranks) {
    int total = ranks.stream().mapToInt(rank -> Math.min(rank, 10)).sum();
    if (ranks.contains(1) && total <= 11) {
      total += 10;
    }
  }

  // detect pairs and a full house in a hand
  // poker hand evaluation
  // yahtzee three of a kind
  // classify five cards or dice by how often each value repeats
  void fullHouse(List<Integer> ranks) {
    List<Integer> counts = ranks.stream().distinct().map(rank -> Collections.frequency(ranks, rank)).collect(Collectors.toList());
    int pairs = Collections.frequency(counts, 2);
    boolean fullHouse = counts.contains(3) && pairs == 1;
  }

  // tally the sums of two dice
  // dice roll simulation
  // frequency of 2 to 12
  // throw a pair many times and count how often each total comes up
  void dice(Random random, int rolls) {
    int[] counts = new int[13];
    for (int i = 0; i < rolls; i++) {
      counts[random.nextInt(6) + random.nextInt(6) + 2]++;
    }
  }

  // roll dice written as 3d6
  // dice notation parser
  // rpg NdM roll
  // take a text such as 2d20 and total that many random throws
  void diceNotation(String notation, Random random) {
    String[] parts = notation.split("d");
    int total = random.ints(Integer.parseInt(parts[0]), 1, Integer.parseInt(parts[1]) + 1).sum();
  }

  // count heads in many coin flips
  // coin toss simulation
  // heads or tails tally
  // flip a thousand times and see how often each side lands
  void coins(Random random, int flips) {
    long heads = IntStream.range(0, flips).filter(i -> random.nextBoolean()).count();
    long tails = flips - heads;
  }

  // simulate a random walk
  // drunkard's walk
  // random steps on grid
  // wander north, south, east or west and see how far from the start I end
  void walk(Random random, int steps) {
    int[] position = new int[2];
    for (int i = 0; i < steps; i++) {
      position[random.nextInt(2)] += random.nextBoolean() ? 1 : -1;
    }
    double distance = Math.hypot(position[0], position[1]);
  }

  // draw names for Secret Santa
  // secret santa assignment
  // random pairing nobody gets self
  // give everyone another person to buy a present for
  void santa(List<String> names) {
    List<String> order = new ArrayList<>(names);
    Collections.shuffle(order);
    Map<String, String> recipients = new HashMap<>();
    for (int i = 0; i < order.size(); i++) {
      recipients.put(order.get(i), order.get((i + 1) % order.size()));
    }
  }

  // split people into random teams
  // random team generator
  // assign groups evenly at random
  // divide a class into a given number of fair groups
  <T> void teams(List<T> people, int count) {
    List<T> order = new ArrayList<>(people);
    Collections.shuffle(order);
    Map<Integer, List<T>> teams = new TreeMap<>();
    for (int i = 0; i < order.size(); i++) {
      teams.computeIfAbsent(i % count, team -> new ArrayList<>()).add(order.get(i));
    }
  }

  // generate a password with every kind of character
  // strong password generator
  // random password upper lower digit symbol
  // make a secret that is sure to satisfy the complexity rules
  void password(int length) {
    Random random = new java.security.SecureRandom();
    List<String> kinds = List.of("ABCDEFGHJKLMNPQRSTUVWXYZ", "abcdefghijkmnopqrstuvwxyz", "23456789", "!@#$%&*?");
    List<String> characters = new ArrayList<>();
    for (int i = 0; i < length; i++) {
      String pool = i < kinds.size() ? kinds.get(i) : String.join("", kinds);
      characters.add(String.valueOf(pool.charAt(random.nextInt(pool.length()))));
    }
    Collections.shuffle(characters, random);
    String password = String.join("", characters);
  }

  // translate a word to Pig Latin
  // pig latin
  // move consonants add ay
  // turn string into ingstray and apple into appleway
  void pigLatin(String word) {
    String translated = word.matches("(?i)[aeiou].*") ? word + "way" : word.replaceFirst("(?i)^([^aeiou]+)(.*)", "$2$1ay");
  }

  // translate text to Morse code
  // morse encoder
  // letters to dots and dashes
  // spell SOS as ... --- ...
  void morse(String text) {
    String[] codes = ".- -... -.-. -.. . ..-. --. .... .. .--- -.- .-.. -- -. --- .--. --.- .-. ... - ..- ...- .-- -..- -.-- --..".split(" ");
    String morse = text.toLowerCase(Locale.ROOT).chars().filter(c -> c == ' ' || (c >= 'a' && c <= 'z'))
        .mapToObj(c -> c == ' ' ? "/" : codes[c - 'a']).collect(Collectors.joining(" "));
  }

  // apply the Vigenere puzzle cipher
  // vigenere exercise
  // shift letters by keyword
  // move each capital letter along the alphabet by the matching letter of a repeating word
  void vigenere(String capitals, String keyword) {
    StringBuilder shifted = new StringBuilder();
    for (int i = 0; i < capitals.length(); i++) {
      shifted.append((char) ('A' + (capitals.charAt(i) - 'A' + keyword.charAt(i % keyword.length()) - 'A') % 26));
    }
  }

  // convert phone keypad letters to digits
  // 1-800-FLOWERS to number
  // vanity phone number
  // replace each letter with the key that it is printed on
  void keypad(String text) {
    String digits = Pattern.compile("[A-Z]").matcher(text.toUpperCase(Locale.ROOT))
        .replaceAll(match -> String.valueOf("22233344455566677778889999".charAt(match.group().charAt(0) - 'A')));
  }

  // score a Scrabble word
  // scrabble letter values
  // word points total
  // add up what the tiles of a word are worth
  void scrabble(String word) {
    int[] points = {1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10};
    int score = word.toLowerCase(Locale.ROOT).chars().filter(c -> c >= 'a' && c <= 'z').map(c -> points[c - 'a']).sum();
  }

  // check if a word can be made from given letters
  // ransom note problem
  // scrabble rack can spell
  // do I have enough of each tile to build this word
  void canSpell(String word, String letters) {
    boolean possible = word.chars().distinct().allMatch(c -> word.chars().filter(x -> x == c).count() <= letters.chars().filter(x -> x == c).count());
  }

  // validate an ISBN-10
  // isbn 10 checksum
  // book number mod 11
  // verify an old book code whose last character may be X
  void isbn10(String isbn) {
    String code = isbn.replace("-", "");
    boolean valid = code.matches("\\d{9}[\\dX]") && IntStream.range(0, 10).map(i -> (10 - i) * (code.charAt(i) == 'X' ? 10 : code.charAt(i) - '0')).sum() % 11 == 0;
  }

  // calculate an EAN-13 check digit
  // barcode checksum
  // isbn 13 check digit
  // work out the final figure from the first twelve of a product code
  void ean(String digits) {
    int sum = IntStream.range(0, 12).map(i -> Character.digit(digits.charAt(i), 10) * (i % 2 == 0 ? 1 : 3)).sum();
    int checkDigit = Math.floorMod(-sum, 10);
  }

  // detect the brand of a card number
  // visa mastercard amex regex
  // credit card type by prefix
  // tell the issuer from the first digits and the length
  void cardBrand(String number) {
    String brand = number.matches("4\\d{12}(\\d{3}){0,2}") ? "Visa"
        : number.matches("(5[1-5]\\d\\d|222[1-9]|22[3-9]\\d|2[3-6]\\d\\d|27[01]\\d|2720)\\d{12}") ? "Mastercard"
        : number.matches("3[47]\\d{13}") ? "American Express" : "Unknown";
  }

  // get the reverse complement of a DNA strand
  // dna complement
  // swap A T and C G
  // build the opposite strand of a base sequence
  void dna(String strand) {
    StringBuilder complement = new StringBuilder();
    for (char base : strand.toCharArray()) {
      complement.append("TAGC".charAt("ATCG".indexOf(base)));
    }
    String opposite = complement.reverse().toString();
  }

  // get the average word length of a text
  // mean word length
  // letters per word
  // how long the words of an essay typically are
  void averageWord(String text) {
    double average = Pattern.compile("\\p{L}+").matcher(text).results().mapToInt(match -> match.group().length()).average().orElse(0);
  }

  // estimate the syllables of a word
  // count syllables
  // vowel groups readability
  // roughly how many beats an English word has, ignoring a silent e
  void syllables(String word) {
    String stem = word.toLowerCase(Locale.ROOT).replaceFirst("(?<!l)e$", "");
    long syllables = Math.max(1, Pattern.compile("[aeiouy]+").matcher(stem).results().count());
  }

  // find the palindromes in a sentence
  // palindromic words
  // words same backwards
  // pick out level and noon from a text
  void palindromes(String sentence) {
    List<String> palindromes = Arrays.stream(sentence.split("\\P{L}+"))
        .filter(word -> word.length() > 1 && word.equalsIgnoreCase(new StringBuilder(word).reverse().toString())).collect(Collectors.toList());
  }

  // reverse a string with a loop
  // reverse string without reverse()
  // two pointer char swap
  // turn text backwards by hand for an interview
  void manualReverse(String text) {
    char[] chars = text.toCharArray();
    for (int i = 0, j = chars.length - 1; i < j; i++, j--) {
      char swap = chars[i];
      chars[i] = chars[j];
      chars[j] = swap;
    }
    String reversed = new String(chars);
  }

  // check for a palindrome with two indexes
  // palindrome without reversing
  // palindrome two pointers
  // compare characters from both ends moving inwards
  void twoPointers(String text) {
    boolean palindrome = true;
    for (int i = 0, j = text.length() - 1; i < j && palindrome; i++, j--) {
      palindrome = text.charAt(i) == text.charAt(j);
    }
  }

  // merge two strings character by character
  // interleave strings
  // merge strings alternately
  // abc and 12 should become a1b2c
  void interleave(String first, String second) {
    StringBuilder merged = new StringBuilder();
    int common = Math.min(first.length(), second.length());
    for (int i = 0; i < common; i++) {
      merged.append(first.charAt(i)).append(second.charAt(i));
    }
    merged.append(first.substring(common)).append(second.substring(common));
  }

  // add up the numbers in a text
  // sum integers in string
  // total of embedded numbers
  // a12b3 should give 15
  void sumInText(String text) {
    long sum = Pattern.compile("\\d+").matcher(text).results().mapToLong(match -> Long.parseLong(match.group())).sum();
  }

  // generate the look-and-say sequence
  // count and say
  // 1 11 21 1211
  // describe the runs of digits of one term to get the next
  void lookAndSay(String term) {
    String next = Pattern.compile("(\\d)\\1*").matcher(term).replaceAll(match -> match.group().length() + match.group(1));
  }

  // print text with a typewriter effect
  // slow print letters
  // typing animation console
  // make the story of my text adventure appear one character at a time
  void typewriter(String text, long delayMillis) throws InterruptedException {
    for (char letter : text.toCharArray()) {
      System.out.print(letter);
      System.out.flush();
      Thread.sleep(delayMillis);
    }
  }

  // show a spinner in the console while waiting
  // terminal loading animation
  // rotating slash cursor
  // give some sign of life until a background job is done
  void spinner(java.util.concurrent.Future<?> job) throws InterruptedException {
    for (int frame = 0; !job.isDone(); frame++) {
      System.out.print("\r" + "|/-\\".charAt(frame % 4));
      Thread.sleep(100);
    }
    System.out.print("\r \r");
  }

  // convert a chess square to array indexes
  // e4 to row column
  // algebraic notation coordinates
  // map a board position typed as a letter and a digit onto my grid
  void chess(String square) {
    int column = Character.toLowerCase(square.charAt(0)) - 'a';
    int row = 8 - Character.digit(square.charAt(1), 10);
  }

  // print an upside-down triangle of stars
  // inverted star pattern
  // reverse half pyramid
  // start with the longest line of asterisks and lose one each time
  void inverted(int rows) {
    for (int row = rows; row > 0; row--) {
      System.out.println("*".repeat(row));
    }
  }

  // calculate a grade point average
  // gpa calculator
  // credits weighted letter grades
  // combine my A, B and C marks by the hours of each course
  void gpa(String letters, int[] credits) {
    double points = IntStream.range(0, credits.length).map(i -> "FDCBA".indexOf(letters.charAt(i)) * credits[i]).sum();
    double gpa = points / Arrays.stream(credits).sum();
  }

  // mark a multiple-choice test
  // compare answers with key
  // exam correct count
  // how many of a student's replies match the solution sheet
  void markTest(char[] answers, char[] key) {
    long correct = IntStream.range(0, key.length).filter(i -> Character.toUpperCase(answers[i]) == Character.toUpperCase(key[i])).count();
  }

  // count the trailing zeros of a factorial
  // zeros at end of n!
  // factorial factors of five
  // how many noughts 100 factorial ends in, without computing it
  void factorialZeros(int n) {
    int zeros = IntStream.iterate(n / 5, count -> count > 0, count -> count / 5).sum();
  }

  // check if a number is in the Fibonacci sequence
  // is fibonacci number
  // fibonacci membership test
  // does 144 turn up in the series 1, 1, 2, 3, 5
  void isFibonacci(int n) {
    boolean member = Stream.iterate(new long[] {0, 1}, pair -> pair[0] <= n, pair -> new long[] {pair[1], pair[0] + pair[1]}).anyMatch(pair -> pair[0] == n);
  }

  // calculate the range of a projectile
  // projectile motion
  // launch angle distance
  // how far a ball thrown at some speed flies over flat ground
  void projectile(double speed, double degrees) {
    double range = speed * speed * Math.sin(2 * Math.toRadians(degrees)) / 9.81;
  }

  // mirror the alphabet of a text
  // atbash
  // a to z letter swap
  // exchange each small letter for the one as far from the other end
  void atbash(String text) {
    StringBuilder mirrored = new StringBuilder();
    for (char c : text.toCharArray()) {
      mirrored.append(c >= 'a' && c <= 'z' ? (char) ('a' + 'z' - c) : c);
    }
  }

  // count the occurrences of each digit in a number
  // digit frequency
  // how many of each digit
  // tally the figures 0 to 9 of a long value
  void digitCounts(long number) {
    int[] counts = new int[10];
    Long.toString(number).chars().filter(Character::isDigit).forEach(c -> counts[c - '0']++);
  }

  // write text in alternating case
  // alternate upper lower
  // mocking text
  // make hello look like hElLo
  void alternating(String text) {
    char[] chars = text.toLowerCase(Locale.ROOT).toCharArray();
    for (int i = 1; i < chars.length; i += 2) {
      chars[i] = Character.toUpperCase(chars[i]);
    }
    String mixed = new String(chars);
  }

  // find the letters that a text does not use
  // missing letters pangram
  // unused alphabet letters
  // what a sentence lacks to contain everything from a to z
  void missingLetters(String text) {
    String lower = text.toLowerCase(Locale.ROOT);
    String missing = IntStream.rangeClosed('a', 'z').filter(c -> lower.indexOf(c) < 0).mapToObj(Character::toString).collect(Collectors.joining());
  }

  // count down to liftoff in the console
  // console countdown
  // 10 9 8 with sleep
  // print the remaining seconds one by one and then a message
  void liftoff(int seconds) throws InterruptedException {
    for (int left = seconds; left > 0; left--) {
      System.out.println(left);
      Thread.sleep(1000);
    }
    System.out.println("Liftoff!");
  }

  // print a line a number of times
  // print name 10 times
  // repeat println loop
  // show the same message over and over for a given count
  void printTimes(String message, int times) {
    for (int i = 0; i < times; i++) {
      System.out.println(message);
    }
  }
}
