import java.math.*;
import java.util.*;
import java.util.function.*;
import java.util.regex.*;
import java.util.stream.*;

class AlgorithmExerciseTasks {

  // bubble sort a list
  // bubble sort
  // sort by swapping neighbours
  // order values by hand, passing over them until nothing moves
  <T extends Comparable<T>> void bubble(List<T> items) {
    for (int end = items.size() - 1; end > 0; end--) {
      for (int i = 0; i < end; i++) {
        if (items.get(i).compareTo(items.get(i + 1)) > 0) {
          Collections.swap(items, i, i + 1);
        }
      }
    }
  }

  // selection sort a list
  // selection sort
  // sort by picking minimum
  // repeatedly move the smallest remaining value to the front
  <T extends Comparable<T>> void selection(List<T> items) {
    for (int i = 0; i < items.size() - 1; i++) {
      int smallest = i;
      for (int j = i + 1; j < items.size(); j++) {
        if (items.get(j).compareTo(items.get(smallest)) < 0) {
          smallest = j;
        }
      }
      Collections.swap(items, i, smallest);
    }
  }

  // insertion sort an array
  // insertion sort
  // sort strings without Arrays.sort
  // slide each element left until it sits among the ordered ones
  <T extends Comparable<T>> void insertion(T[] items) {
    for (int i = 1; i < items.length; i++) {
      T current = items[i];
      int j = i;
      while (j > 0 && items[j - 1].compareTo(current) > 0) {
        items[j] = items[j - 1];
        j--;
      }
      items[j] = current;
    }
  }

  // merge sort an array
  // mergesort
  // bottom-up merge sort
  // order numbers by combining ever longer sorted runs
  void mergeSort(int[] numbers) {
    for (int width = 1; width < numbers.length; width *= 2) {
      int[] source = Arrays.copyOf(numbers, numbers.length);
      for (int start = 0; start < numbers.length; start += 2 * width) {
        int middle = Math.min(start + width, numbers.length);
        int end = Math.min(middle + width, numbers.length);
        for (int k = start, i = start, j = middle; k < end; k++) {
          numbers[k] = j == end || (i < middle && source[i] <= source[j]) ? source[i++] : source[j++];
        }
      }
    }
  }

  // quicksort a list
  // quick sort
  // lomuto partition iterative
  // order values by splitting them around a pivot
  <T extends Comparable<T>> void quick(List<T> items) {
    Deque<List<T>> parts = new ArrayDeque<>(List.of(items));
    while (!parts.isEmpty()) {
      List<T> part = parts.pop();
      int last = part.size() - 1;
      if (last > 0) {
        int split = 0;
        for (int i = 0; i < last; i++) {
          if (part.get(i).compareTo(part.get(last)) < 0) {
            Collections.swap(part, i, split++);
          }
        }
        Collections.swap(part, split, last);
        parts.push(part.subList(0, split));
        parts.push(part.subList(split + 1, last + 1));
      }
    }
  }

  // counting sort an array
  // counting sort
  // sort 0s 1s and 2s
  // order small non-negative integers in linear time by tallying them
  void counting(int[] numbers) {
    int[] counts = new int[Arrays.stream(numbers).max().orElse(0) + 1];
    for (int number : numbers) {
      counts[number]++;
    }
    for (int value = 0, start = 0; value < counts.length; start += counts[value++]) {
      Arrays.fill(numbers, start, start + counts[value], value);
    }
  }

  // write a binary search by hand
  // iterative binary search
  // low high mid loop
  // find a value in sorted data by halving the range myself
  <T extends Comparable<T>> void binary(T[] sorted, T target) {
    int index = -1;
    for (int low = 0, high = sorted.length - 1; low <= high && index < 0; ) {
      int middle = (low + high) >>> 1;
      int order = sorted[middle].compareTo(target);
      if (order == 0) {
        index = middle;
      } else if (order < 0) {
        low = middle + 1;
      } else {
        high = middle - 1;
      }
    }
  }

  // find the first value for which a condition holds
  // binary search on answer
  // lower bound predicate
  // locate the first bad version with as few tests as possible
  void firstTrue(int from, int to, IntPredicate condition) {
    int first = from;
    int high = to;
    while (first < high) {
      int middle = first + (high - first) / 2;
      if (condition.test(middle)) {
        high = middle;
      } else {
        first = middle + 1;
      }
    }
  }

  // merge k sorted lists
  // k-way merge
  // merge sorted lists heap
  // combine many ordered sequences into one using a priority queue
  void kWay(List<List<Integer>> lists) {
    PriorityQueue<Deque<Integer>> heads = new PriorityQueue<>(Comparator.comparing(Deque::peek));
    lists.stream().filter(list -> !list.isEmpty()).forEach(list -> heads.add(new ArrayDeque<>(list)));
    List<Integer> merged = new ArrayList<>();
    while (!heads.isEmpty()) {
      Deque<Integer> smallest = heads.poll();
      merged.add(smallest.poll());
      if (!smallest.isEmpty()) {
        heads.add(smallest);
      }
    }
  }

  // find the best day to buy and sell a stock
  // max profit one transaction
  // buy low sell high array
  // the largest rise from an earlier price to a later one
  void profit(int[] prices) {
    int lowest = Integer.MAX_VALUE;
    int profit = 0;
    for (int price : prices) {
      lowest = Math.min(lowest, price);
      profit = Math.max(profit, price - lowest);
    }
  }

  // find all triples that sum to zero
  // 3sum
  // three sum unique triplets
  // which three numbers of an array cancel each other out
  void threeSum(int[] numbers) {
    int[] sorted = Arrays.stream(numbers).sorted().toArray();
    Set<List<Integer>> triples = new LinkedHashSet<>();
    for (int i = 0; i < sorted.length; i++) {
      for (int low = i + 1, high = sorted.length - 1; low < high; ) {
        long sum = (long) sorted[i] + sorted[low] + sorted[high];
        if (sum == 0) {
          triples.add(List.of(sorted[i], sorted[low++], sorted[high--]));
        } else if (sum < 0) {
          low++;
        } else {
          high--;
        }
      }
    }
  }

  // count the subarrays with a given sum
  // subarray sum equals k
  // prefix sum hashmap
  // how many contiguous stretches add up to the target
  void subarrays(int[] numbers, long target) {
    Map<Long, Integer> prefixes = new HashMap<>(Map.of(0L, 1));
    long sum = 0;
    long count = 0;
    for (int number : numbers) {
      sum += number;
      count += prefixes.getOrDefault(sum - target, 0);
      prefixes.merge(sum, 1, Integer::sum);
    }
  }

  // find the largest sum of k consecutive elements
  // max sum window size k
  // fixed sliding window
  // which seven days in a row had the highest total
  void window(int[] numbers, int k) {
    long sum = Arrays.stream(numbers, 0, k).asLongStream().sum();
    long best = sum;
    for (int i = k; i < numbers.length; i++) {
      sum += (long) numbers[i] - numbers[i - k];
      best = Math.max(best, sum);
    }
  }

  // multiply all the other elements of an array
  // product except self
  // prefix suffix products
  // for each position get the product of the rest without dividing
  void exceptSelf(int[] numbers) {
    long[] products = new long[numbers.length];
    Arrays.fill(products, 1);
    long left = 1;
    long right = 1;
    for (int i = 0, j = numbers.length - 1; j >= 0; i++, j--) {
      products[i] *= left;
      products[j] *= right;
      left *= numbers[i];
      right *= numbers[j];
    }
  }

  // find the element that fills more than half of an array
  // majority element
  // more than n/2 times
  // does any candidate have an absolute majority of the votes
  void majority(int[] votes) {
    OptionalInt majority = Arrays.stream(votes).sorted().skip(votes.length / 2).limit(1)
        .filter(candidate -> Arrays.stream(votes).filter(vote -> vote == candidate).count() > votes.length / 2).findFirst();
  }

  // find the one number without a pair
  // single number xor
  // odd occurrence element
  // every value appears twice except one, so which is it
  void single(int[] numbers) {
    int single = Arrays.stream(numbers).reduce(0, (a, b) -> a ^ b);
  }

  // find the peaks of an array
  // local maxima
  // elements greater than neighbours
  // at which positions does my signal rise and then fall
  void peaks(double[] values) {
    int[] peaks = IntStream.range(1, values.length - 1).filter(i -> values[i] > values[i - 1] && values[i] > values[i + 1]).toArray();
  }

  // find the smallest gap between any two numbers
  // minimum absolute difference
  // closest pair in array
  // how near to each other are the two most similar values
  void gap(int[] numbers) {
    long[] sorted = Arrays.stream(numbers).asLongStream().sorted().toArray();
    OptionalLong gap = IntStream.range(1, sorted.length).mapToLong(i -> sorted[i] - sorted[i - 1]).min();
  }

  // find the longest streak of ones
  // max consecutive ones
  // longest winning streak
  // the greatest number of successes in a row in my results
  void streak(int[] results) {
    int longest = 0;
    int current = 0;
    for (int result : results) {
      current = result == 1 ? current + 1 : 0;
      longest = Math.max(longest, current);
    }
  }

  // compute the rain water trapped between bars
  // trapping rain water
  // elevation map two pointers
  // how much collects in the dips of a row of heights
  void rain(int[] heights) {
    long water = 0;
    int level = 0;
    for (int left = 0, right = heights.length - 1; left < right; ) {
      int lower = heights[left] < heights[right] ? heights[left++] : heights[right--];
      level = Math.max(level, lower);
      water += level - lower;
    }
  }

  // arrange numbers to form the largest number
  // largest number concatenation
  // biggest value from array order
  // 3, 30 and 9 should be joined as 9330
  void largest(int[] numbers) {
    String largest = Arrays.stream(numbers).mapToObj(Integer::toString).sorted((a, b) -> (b + a).compareTo(a + b)).collect(Collectors.joining());
  }

  // step a list to its next permutation
  // next_permutation equivalent
  // next lexicographic order
  // turn 1 2 3 into 1 3 2, the following arrangement in dictionary order
  void nextPermutation(List<Integer> items) {
    int i = items.size() - 2;
    while (i >= 0 && items.get(i) >= items.get(i + 1)) {
      i--;
    }
    if (i >= 0) {
      int j = items.size() - 1;
      while (items.get(j) <= items.get(i)) {
        j--;
      }
      Collections.swap(items, i, j);
    }
    Collections.reverse(items.subList(i + 1, items.size()));
  }

  // generate all combinations of k elements
  // n choose k list
  // itertools combinations equivalent
  // every way to pick three of my items when order does not matter
  <T> void combinations(List<T> items, int k) {
    List<List<T>> partial = new ArrayList<>(List.of(List.of()));
    for (T item : items) {
      for (int i = partial.size() - 1; i >= 0; i--) {
        if (partial.get(i).size() < k) {
          List<T> longer = new ArrayList<>(partial.get(i));
          longer.add(item);
          partial.add(longer);
        }
      }
    }
    List<List<T>> combinations = partial.stream().filter(choice -> choice.size() == k).collect(Collectors.toList());
  }

  // generate all strings of a length from an alphabet
  // all binary strings of length n
  // permutations with repetition
  // list aa, ab, ba and bb for two letters and two places
  void allStrings(String alphabet, int length) {
    List<String> words = List.of("");
    for (int i = 0; i < length; i++) {
      words = words.stream().flatMap(word -> alphabet.chars().mapToObj(c -> word + (char) c)).collect(Collectors.toList());
    }
  }

  // sample from a stream of unknown length
  // reservoir sampling
  // k random lines one pass
  // choose a few items fairly without holding them all in memory
  <T> void reservoir(Iterator<T> items, int k, Random random) {
    List<T> sample = new ArrayList<>();
    for (int seen = 1; items.hasNext(); seen++) {
      T item = items.next();
      int slot = random.nextInt(seen);
      if (seen <= k) {
        sample.add(item);
      } else if (slot < k) {
        sample.set(slot, item);
      }
    }
  }

  // find the fewest coins for an amount
  // coin change dp
  // minimum coins problem
  // pay a sum with as few pieces as possible when greedy is not enough
  void coinChange(int[] coins, int amount) {
    int[] fewest = new int[amount + 1];
    Arrays.fill(fewest, 1, amount + 1, amount + 1);
    for (int coin : coins) {
      for (int sum = coin; sum <= amount; sum++) {
        fewest[sum] = Math.min(fewest[sum], fewest[sum - coin] + 1);
      }
    }
    int count = fewest[amount] > amount ? -1 : fewest[amount];
  }

  // solve the knapsack problem
  // 0/1 knapsack
  // max value within weight limit
  // choose the most valuable items that still fit in the bag
  void knapsack(int[] weights, int[] values, int capacity) {
    int[] best = new int[capacity + 1];
    for (int i = 0; i < weights.length; i++) {
      for (int room = capacity; room >= weights[i]; room--) {
        best[room] = Math.max(best[room], best[room - weights[i]] + values[i]);
      }
    }
    int maxValue = best[capacity];
  }

  // check if some of the numbers add up to a target
  // subset sum
  // reachable totals
  // can any selection of these invoices match the payment exactly
  void subsetSum(int[] numbers, int target) {
    Set<Integer> sums = new HashSet<>(Set.of(0));
    for (int number : numbers) {
      for (int sum : List.copyOf(sums)) {
        sums.add(sum + number);
      }
    }
    boolean possible = sums.contains(target);
  }

  // find the length of the longest common subsequence
  // LCS dynamic programming
  // common subsequence two strings
  // how many characters two texts share in the same order, gaps allowed
  void lcs(String first, String second) {
    int[][] table = new int[first.length() + 1][second.length() + 1];
    for (int i = 0; i < first.length(); i++) {
      for (int j = 0; j < second.length(); j++) {
        table[i + 1][j + 1] = first.charAt(i) == second.charAt(j) ? table[i][j] + 1 : Math.max(table[i][j + 1], table[i + 1][j]);
      }
    }
    int length = table[first.length()][second.length()];
  }

  // find the longest common substring
  // longest shared substring
  // common part of two strings
  // the biggest unbroken piece of text that occurs in both
  void commonSubstring(String first, String second) {
    String longest = "";
    for (int start = 0; start < first.length(); start++) {
      for (int end = start + longest.length() + 1; end <= first.length() && second.contains(first.substring(start, end)); end++) {
        longest = first.substring(start, end);
      }
    }
  }

  // find the length of the longest increasing subsequence
  // LIS n log n
  // patience sorting
  // how many values I can keep so that they strictly rise
  void lis(int[] numbers) {
    TreeSet<Integer> tails = new TreeSet<>();
    for (int number : numbers) {
      Integer replaced = tails.ceiling(number);
      if (replaced != null) {
        tails.remove(replaced);
      }
      tails.add(number);
    }
    int length = tails.size();
  }

  // find the longest palindrome inside a string
  // longest palindromic substring
  // expand around center
  // the biggest stretch of a text that reads the same both ways
  void longestPalindrome(String text) {
    String longest = "";
    for (int center = 0; center < 2 * text.length() - 1; center++) {
      int left = center / 2;
      int right = left + center % 2;
      while (left >= 0 && right < text.length() && text.charAt(left) == text.charAt(right)) {
        left--;
        right++;
      }
      if (right - left - 1 > longest.length()) {
        longest = text.substring(left + 1, right);
      }
    }
  }

  // check if a string splits into dictionary words
  // word break
  // segment text without spaces
  // can applepie be cut into entries of my word list
  void wordBreak(String text, Set<String> dictionary) {
    boolean[] reachable = new boolean[text.length() + 1];
    reachable[0] = true;
    for (int end = 1; end <= text.length(); end++) {
      for (int start = 0; start < end && !reachable[end]; start++) {
        reachable[end] = reachable[start] && dictionary.contains(text.substring(start, end));
      }
    }
    boolean splittable = reachable[text.length()];
  }

  // find the largest sum of non-adjacent elements
  // house robber
  // max sum no two neighbours
  // pick values for the best total without taking two in a row
  void robber(int[] values) {
    long best = 0;
    long previous = 0;
    for (int value : values) {
      long next = Math.max(best, previous + value);
      previous = best;
      best = next;
    }
  }

  // find the cheapest path through a grid
  // minimum path sum
  // grid dp right and down
  // lowest total cost from the top left cell to the bottom right
  void pathSum(int[][] grid) {
    int[] cost = new int[grid[0].length + 1];
    Arrays.fill(cost, Integer.MAX_VALUE);
    cost[1] = 0;
    for (int[] row : grid) {
      for (int column = 0; column < row.length; column++) {
        cost[column + 1] = row[column] + Math.min(cost[column], cost[column + 1]);
      }
    }
    int cheapest = cost[cost.length - 1];
  }

  // check if two strings follow the same pattern
  // isomorphic strings
  // one-to-one letter mapping
  // can egg be turned into add by consistently renaming characters
  void isomorphic(String first, String second) {
    boolean isomorphic = Arrays.equals(first.chars().map(first::indexOf).toArray(), second.chars().map(second::indexOf).toArray());
  }

  // check if a string is a repeated pattern
  // repeated substring pattern
  // smallest period of string
  // is abcabcabc made of copies of one shorter piece
  void repeated(String text) {
    boolean repeated = !text.isEmpty() && (text + text).indexOf(text, 1) < text.length();
  }

  // check if letters can be rearranged into a palindrome
  // palindrome permutation
  // at most one odd count
  // could some anagram of this word read the same backwards
  void palindromePermutation(String text) {
    BitSet odd = new BitSet();
    text.chars().forEach(odd::flip);
    boolean possible = odd.cardinality() <= 1;
  }

  // cancel adjacent equal characters repeatedly
  // remove adjacent duplicates stack
  // super reduced string
  // abbaca should shrink to ca as the pairs vanish
  void cancelPairs(String text) {
    StringBuilder stack = new StringBuilder();
    for (char c : text.toCharArray()) {
      if (stack.length() > 0 && stack.charAt(stack.length() - 1) == c) {
        stack.setLength(stack.length() - 1);
      } else {
        stack.append(c);
      }
    }
  }

  // expand nested repeats like 3[a2[b]]
  // decode string leetcode
  // k[text] expansion
  // unfold a compressed text where a count precedes each bracket
  void decode(String encoded) {
    Pattern innermost = Pattern.compile("(\\d+)\\[([^\\[\\]]*)\\]");
    String text = encoded;
    while (innermost.matcher(text).find()) {
      text = innermost.matcher(text).replaceAll(match -> Matcher.quoteReplacement(match.group(2).repeat(Integer.parseInt(match.group(1)))));
    }
  }

  // evaluate a postfix expression
  // RPN calculator
  // reverse polish stack
  // work out 3 4 + 2 * by pushing and popping operands
  void postfix(String expression) {
    Map<String, DoubleBinaryOperator> operators = Map.of("+", (a, b) -> a + b, "-", (a, b) -> a - b, "*", (a, b) -> a * b, "/", (a, b) -> a / b);
    Deque<Double> stack = new ArrayDeque<>();
    for (String token : expression.strip().split("\\s+")) {
      if (operators.containsKey(token)) {
        double right = stack.pop();
        stack.push(operators.get(token).applyAsDouble(stack.pop(), right));
      } else {
        stack.push(Double.parseDouble(token));
      }
    }
    double result = stack.pop();
  }

  // convert infix to postfix
  // shunting yard
  // infix to RPN
  // reorder the tokens of a formula by operator precedence and parentheses
  void shuntingYard(List<String> tokens) {
    Map<String, Integer> rank = Map.of("(", 0, ")", 1, "+", 1, "-", 1, "*", 2, "/", 2);
    List<String> postfix = new ArrayList<>();
    Deque<String> stack = new ArrayDeque<>();
    for (String token : tokens) {
      if (!rank.containsKey(token)) {
        postfix.add(token);
        continue;
      }
      while (!token.equals("(") && !stack.isEmpty() && rank.get(stack.peek()) >= rank.get(token)) {
        postfix.add(stack.pop());
      }
      if (token.equals(")")) {
        stack.pop();
      } else {
        stack.push(token);
      }
    }
    postfix.addAll(stack);
  }

  // split a math expression into tokens
  // tokenize arithmetic
  // separate numbers and operators
  // break 12.5*(3+x) into its pieces for my calculator
  void tokens(String expression) {
    List<String> tokens = Pattern.compile("\\d+(?:\\.\\d+)?|\\p{L}+|\\S").matcher(expression).results().map(MatchResult::group).collect(Collectors.toList());
  }

  // calculate a simple arithmetic string
  // evaluate math expression no library
  // compute "2+3*4"
  // get the value of a formula with plus, minus, times and divide but no brackets
  void arithmetic(String expression) {
    double total = 0;
    for (String term : expression.replace(" ", "").split("(?<=\\d)(?=[+-])")) {
      double product = 1;
      for (String factor : term.split("\\*|(?=/)")) {
        product = factor.startsWith("/") ? product / Double.parseDouble(factor.substring(1)) : product * Double.parseDouble(factor);
      }
      total += product;
    }
  }

  // build a queue from two stacks
  // queue using stacks
  // dequeue with inbox outbox
  // take the oldest element when all I have is push and pop
  <T> void twoStacks(Deque<T> inbox, Deque<T> outbox) {
    if (outbox.isEmpty()) {
      while (!inbox.isEmpty()) {
        outbox.push(inbox.pop());
      }
    }
    T oldest = outbox.pop();
  }

  // track the minimum of a stack
  // min stack
  // getMin constant time
  // push a value so that the smallest one is always known at once
  void minStack(Deque<Integer> values, Deque<Integer> minimums, int value) {
    values.push(value);
    minimums.push(minimums.isEmpty() ? value : Math.min(value, minimums.peek()));
  }

  // solve the Josephus problem
  // josephus circle
  // hot potato elimination
  // remove every kth person from a ring until one is left
  <T> void josephus(List<T> people, int k) {
    List<T> circle = new ArrayList<>(people);
    for (int index = 0; circle.size() > 1; ) {
      index = (index + k - 1) % circle.size();
      circle.remove(index);
    }
    T survivor = circle.get(0);
  }

  // print the moves of the Tower of Hanoi
  // towers of hanoi
  // hanoi iterative solution
  // list how to carry a pile of disks from one peg to another
  void hanoi(int disks) {
    for (int move = 1; move < 1 << disks; move++) {
      System.out.printf("Move disk %d from peg %d to peg %d%n", Integer.numberOfTrailingZeros(move) + 1, (move & move - 1) % 3, ((move | move - 1) + 1) % 3);
    }
  }

  // solve the n queens puzzle
  // 8 queens
  // n-queens all solutions
  // place chess queens so that none attacks another
  void queens(int n) {
    List<int[]> boards = List.of(new int[0]);
    for (int i = 0; i < n; i++) {
      int row = i;
      boards = boards.stream().flatMap(board -> IntStream.range(0, n)
          .filter(column -> IntStream.range(0, row).noneMatch(r -> board[r] == column || Math.abs(board[r] - column) == row - r))
          .mapToObj(column -> IntStream.concat(Arrays.stream(board), IntStream.of(column)).toArray())).collect(Collectors.toList());
    }
  }

  // validate a Sudoku board
  // valid sudoku
  // sudoku duplicates check
  // make sure that no digit repeats in a row, column or box
  void sudoku(int[][] board) {
    Set<String> seen = new HashSet<>();
    boolean valid = true;
    for (int row = 0; row < 9; row++) {
      for (int column = 0; column < 9; column++) {
        int digit = board[row][column];
        valid &= digit == 0 || (seen.add(digit + "r" + row) && seen.add(digit + "c" + column) && seen.add(digit + "b" + row / 3 + column / 3));
      }
    }
  }

  // check for a magic square
  // magic square program
  // rows columns diagonals same sum
  // does every line of my matrix add up to one total
  void magic(int[][] square) {
    int n = square.length;
    Set<Integer> sums = new HashSet<>();
    for (int i = 0; i < n; i++) {
      int column = i;
      sums.add(Arrays.stream(square[i]).sum());
      sums.add(Arrays.stream(square).mapToInt(row -> row[column]).sum());
    }
    sums.add(IntStream.range(0, n).map(i -> square[i][i]).sum());
    sums.add(IntStream.range(0, n).map(i -> square[i][n - 1 - i]).sum());
    boolean magic = sums.size() == 1;
  }

  // read a matrix in spiral order
  // spiral matrix
  // clockwise traversal 2D array
  // walk around the edge of a grid and wind inwards
  void spiral(int[][] matrix) {
    List<Integer> order = new ArrayList<>();
    int[] steps = {matrix[0].length, matrix.length - 1};
    int[] delta = {0, 1, 0, -1, 0};
    for (int turn = 0, row = 0, column = -1; steps[turn % 2] > 0; steps[turn++ % 2]--) {
      for (int i = 0; i < steps[turn % 2]; i++) {
        row += delta[turn % 4];
        column += delta[turn % 4 + 1];
        order.add(matrix[row][column]);
      }
    }
  }

  // compute the next generation of the Game of Life
  // conway life step
  // cellular automaton update
  // cells survive with two or three neighbours and are born with three
  void life(int[][] grid) {
    int[][] next = new int[grid.length][grid[0].length];
    for (int row = 0; row < grid.length; row++) {
      for (int column = 0; column < grid[0].length; column++) {
        int around = -grid[row][column];
        for (int r = Math.max(0, row - 1); r <= Math.min(grid.length - 1, row + 1); r++) {
          around += Arrays.stream(grid[r], Math.max(0, column - 1), Math.min(grid[r].length, column + 2)).sum();
        }
        next[row][column] = around == 3 || (around == 2 && grid[row][column] == 1) ? 1 : 0;
      }
    }
  }

  // place random mines on a board
  // minesweeper setup
  // random distinct grid cells
  // scatter a number of bombs so that no square gets two
  void mines(int rows, int columns, int count, Random random) {
    boolean[][] mines = new boolean[rows][columns];
    random.ints(0, rows * columns).distinct().limit(Math.min(count, rows * columns)).forEach(cell -> mines[cell / columns][cell % columns] = true);
  }

  // check for four in a row through a cell
  // connect four win
  // gomoku line check
  // did the disc just dropped complete a horizontal, vertical or diagonal line
  void connectFour(int[][] board, int row, int column) {
    int longest = 0;
    for (int[] step : new int[][] {{0, 1}, {1, 0}, {1, 1}, {1, -1}}) {
      int run = 0;
      for (int i = -3; i <= 3; i++) {
        int r = row + i * step[0];
        int c = column + i * step[1];
        run = r >= 0 && r < board.length && c >= 0 && c < board[r].length && board[r][c] == board[row][column] ? run + 1 : 0;
        longest = Math.max(longest, run);
      }
    }
    boolean won = longest >= 4;
  }

  // slide and merge a row in 2048
  // 2048 move left
  // merge equal tiles
  // 2 2 0 4 should become 4 4 0 0
  void slide(int[] row) {
    int[] tiles = Arrays.stream(row).filter(tile -> tile != 0).toArray();
    Arrays.fill(row, 0);
    for (int i = 0, target = 0; i < tiles.length; i++) {
      row[target++] = i + 1 < tiles.length && tiles[i] == tiles[i + 1] ? 2 * tiles[i++] : tiles[i];
    }
  }

  // flood fill a grid
  // paint bucket algorithm
  // flood fill without recursion
  // recolour all connected cells that have the same value as the start
  void flood(int[][] grid, int row, int column, int color) {
    int old = grid[row][column];
    Deque<int[]> cells = new ArrayDeque<>();
    cells.push(new int[] {row, column});
    while (old != color && !cells.isEmpty()) {
      int[] cell = cells.pop();
      int r = cell[0];
      int c = cell[1];
      if (r >= 0 && r < grid.length && c >= 0 && c < grid[r].length && grid[r][c] == old) {
        grid[r][c] = color;
        Collections.addAll(cells, new int[] {r + 1, c}, new int[] {r - 1, c}, new int[] {r, c + 1}, new int[] {r, c - 1});
      }
    }
  }

  // find the shortest way through a maze
  // maze solver bfs
  // grid shortest path walls
  // the number of steps from the start to each open square
  void maze(boolean[][] walls, int startRow, int startColumn) {
    int[][] steps = new int[walls.length][walls[0].length];
    Arrays.stream(steps).forEach(row -> Arrays.fill(row, -1));
    Queue<int[]> queue = new ArrayDeque<>();
    queue.add(new int[] {startRow, startColumn, 0});
    while (!queue.isEmpty()) {
      int[] cell = queue.poll();
      int r = cell[0];
      int c = cell[1];
      if (r >= 0 && r < walls.length && c >= 0 && c < walls[r].length && !walls[r][c] && steps[r][c] < 0) {
        steps[r][c] = cell[2];
        int next = cell[2] + 1;
        Collections.addAll(queue, new int[] {r + 1, c, next}, new int[] {r - 1, c, next}, new int[] {r, c + 1, next}, new int[] {r, c - 1, next});
      }
    }
  }

  // count the connected components of a graph
  // connected components
  // number of friend groups
  // how many separate clusters my undirected network has
  <T> void components(Map<T, List<T>> graph) {
    Set<T> seen = new HashSet<>();
    int components = 0;
    for (T start : graph.keySet()) {
      if (seen.add(start)) {
        components++;
        Deque<T> pending = new ArrayDeque<>(List.of(start));
        while (!pending.isEmpty()) {
          graph.getOrDefault(pending.pop(), List.of()).stream().filter(seen::add).forEach(pending::push);
        }
      }
    }
  }

  // detect a cycle in a directed graph
  // circular dependency check
  // course schedule possible
  // do my modules depend on each other in a loop
  <T> void cycle(Map<T, List<T>> dependencies) {
    Set<T> remaining = new HashSet<>(dependencies.keySet());
    boolean shrunk = true;
    while (shrunk) {
      shrunk = remaining.removeIf(node -> dependencies.get(node).stream().noneMatch(remaining::contains));
    }
    boolean cyclic = !remaining.isEmpty();
  }

  // find the shortest distances between all pairs
  // floyd warshall
  // all pairs shortest path
  // complete a table of travel costs by trying each stop in between
  void floydWarshall(double[][] distance) {
    for (int via = 0; via < distance.length; via++) {
      for (int from = 0; from < distance.length; from++) {
        for (int to = 0; to < distance.length; to++) {
          distance[from][to] = Math.min(distance[from][to], distance[from][via] + distance[via][to]);
        }
      }
    }
  }

  // find shortest paths with negative weights
  // bellman ford
  // relax edges n-1 times
  // cheapest routes from a source when some links have a cost below zero
  void bellmanFord(int nodes, int[][] edges, int source) {
    double[] distance = new double[nodes];
    Arrays.fill(distance, Double.POSITIVE_INFINITY);
    distance[source] = 0;
    for (int round = 1; round < nodes; round++) {
      for (int[] edge : edges) {
        distance[edge[1]] = Math.min(distance[edge[1]], distance[edge[0]] + edge[2]);
      }
    }
  }

  // build a minimum spanning tree
  // kruskal mst
  // union find cheapest edges
  // connect all the towns with the least total cable
  void kruskal(int nodes, List<int[]> edges) {
    int[] parent = IntStream.range(0, nodes).toArray();
    IntUnaryOperator root = node -> {
      while (parent[node] != node) {
        parent[node] = parent[parent[node]];
        node = parent[node];
      }
      return node;
    };
    List<int[]> tree = new ArrayList<>();
    edges.stream().sorted(Comparator.comparingInt(edge -> edge[2])).forEachOrdered(edge -> {
      if (root.applyAsInt(edge[0]) != root.applyAsInt(edge[1])) {
        parent[root.applyAsInt(edge[0])] = root.applyAsInt(edge[1]);
        tree.add(edge);
      }
    });
  }

  // traverse a binary tree in order
  // inorder iterative
  // BST sorted traversal stack
  // visit left subtree, node and right subtree without recursion
  <N> void inorder(N root, UnaryOperator<N> getLeft, UnaryOperator<N> getRight) {
    List<N> visited = new ArrayList<>();
    Deque<N> stack = new ArrayDeque<>();
    N node = root;
    while (node != null || !stack.isEmpty()) {
      for (; node != null; node = getLeft.apply(node)) {
        stack.push(node);
      }
      visited.add(stack.peek());
      node = getRight.apply(stack.pop());
    }
  }

  // get the height of a tree
  // max depth of tree
  // count tree levels
  // how many generations lie between the root and the deepest leaf
  <N> void height(N root, Function<N, List<N>> getChildren) {
    int height = 0;
    for (List<N> level = List.of(root); !level.isEmpty(); height++) {
      level = level.stream().map(getChildren).flatMap(List::stream).collect(Collectors.toList());
    }
  }

  // find the lowest common ancestor
  // LCA parent map
  // nearest shared manager
  // the first node that two members of a hierarchy both descend from
  <N> void ancestor(Map<N, N> parents, N first, N second) {
    Set<N> above = Stream.iterate(first, Objects::nonNull, parents::get).collect(Collectors.toSet());
    Optional<N> common = Stream.iterate(second, Objects::nonNull, parents::get).filter(above::contains).findFirst();
  }

  // build a tree from a flat list with parent ids
  // flat list to hierarchy
  // parentId to children
  // nest the category rows from my database under their parents
  <T, K> void buildTree(List<T> rows, Function<T, K> getId, Function<T, K> getParentId, BiConsumer<T, T> addChild) {
    Map<K, T> byId = rows.stream().collect(Collectors.toMap(getId, row -> row));
    List<T> roots = new ArrayList<>();
    for (T row : rows) {
      T parent = byId.get(getParentId.apply(row));
      if (parent == null) {
        roots.add(row);
      } else {
        addChild.accept(parent, row);
      }
    }
  }

  // reverse a singly linked list
  // reverse linked list nodes
  // flip next pointers
  // make the last node of my own chain the head
  <N> void reverseNodes(N head, UnaryOperator<N> getNext, BiConsumer<N, N> setNext) {
    N newHead = null;
    N node = head;
    while (node != null) {
      N next = getNext.apply(node);
      setNext.accept(node, newHead);
      newHead = node;
      node = next;
    }
  }

  // detect a loop in a linked list
  // floyd tortoise hare
  // linked list cycle
  // does following the next references ever come back around
  <N> void hasLoop(N head, UnaryOperator<N> getNext) {
    boolean loop = false;
    N slow = head;
    N fast = head;
    while (!loop && fast != null && getNext.apply(fast) != null) {
      slow = getNext.apply(slow);
      fast = getNext.apply(getNext.apply(fast));
      loop = slow == fast;
    }
  }

  // count the meeting rooms that are needed
  // meeting rooms ii
  // max overlapping intervals
  // the most bookings that are in progress at the same moment
  void rooms(int[][] meetings) {
    TreeMap<Integer, Integer> changes = new TreeMap<>();
    for (int[] meeting : meetings) {
      changes.merge(meeting[0], 1, Integer::sum);
      changes.merge(meeting[1], -1, Integer::sum);
    }
    int rooms = 0;
    int busy = 0;
    for (int change : changes.values()) {
      busy += change;
      rooms = Math.max(rooms, busy);
    }
  }

  // choose the most non-overlapping intervals
  // activity selection
  // greedy interval scheduling
  // attend as many talks as possible without a clash
  void activities(int[][] intervals) {
    Arrays.sort(intervals, Comparator.comparingInt(interval -> interval[1]));
    List<int[]> chosen = new ArrayList<>();
    for (int[] interval : intervals) {
      if (chosen.isEmpty() || interval[0] >= chosen.get(chosen.size() - 1)[1]) {
        chosen.add(interval);
      }
    }
  }

  // schedule a round-robin tournament
  // league fixtures generator
  // circle method pairings
  // arrange rounds so that an even number of teams all meet once
  <T> void roundRobin(List<T> teams) {
    List<T> order = new ArrayList<>(teams);
    int n = order.size();
    List<List<List<T>>> rounds = new ArrayList<>();
    for (int round = 1; round < n; round++) {
      rounds.add(IntStream.range(0, n / 2).mapToObj(i -> List.of(order.get(i), order.get(n - 1 - i))).collect(Collectors.toList()));
      Collections.rotate(order.subList(1, n), 1);
    }
  }

  // fit a straight line to points
  // linear regression
  // least squares slope intercept
  // find the trend line through my x and y measurements
  void regression(double[] x, double[] y) {
    double meanX = Arrays.stream(x).average().orElseThrow();
    double meanY = Arrays.stream(y).average().orElseThrow();
    double slope = IntStream.range(0, x.length).mapToDouble(i -> (x[i] - meanX) * (y[i] - meanY)).sum() / Arrays.stream(x).map(v -> (v - meanX) * (v - meanX)).sum();
    double intercept = meanY - slope * meanX;
  }

  // calculate the correlation of two arrays
  // pearson coefficient
  // correlation r
  // how closely two series rise and fall together
  void correlation(double[] x, double[] y) {
    double meanX = Arrays.stream(x).average().orElseThrow();
    double meanY = Arrays.stream(y).average().orElseThrow();
    double covariance = IntStream.range(0, x.length).mapToDouble(i -> (x[i] - meanX) * (y[i] - meanY)).sum();
    double r = covariance / Math.sqrt(Arrays.stream(x).map(v -> Math.pow(v - meanX, 2)).sum() * Arrays.stream(y).map(v -> Math.pow(v - meanY, 2)).sum());
  }

  // integrate a function numerically
  // trapezoidal rule
  // area under curve
  // approximate a definite integral with many thin strips
  void integrate(DoubleUnaryOperator f, double from, double to, int strips) {
    double width = (to - from) / strips;
    double inner = IntStream.range(1, strips).mapToDouble(i -> f.applyAsDouble(from + i * width)).sum();
    double area = width * (inner + (f.applyAsDouble(from) + f.applyAsDouble(to)) / 2);
  }

  // find a root by bisection
  // bisection method
  // solve f(x) = 0
  // narrow down where a function changes sign between two bounds
  void bisection(DoubleUnaryOperator f, double low, double high) {
    double root = low;
    double sign = Math.signum(f.applyAsDouble(low));
    for (double step = (high - low) / 2; root + step != root; step /= 2) {
      if (sign != 0 && f.applyAsDouble(root + step) * sign >= 0) {
        root += step;
      }
    }
  }

  // evaluate a polynomial
  // horner's method
  // polynomial from coefficients
  // get the value of 2x² + 3x + 1 at some x, highest power first
  void horner(double[] coefficients, double x) {
    double value = 0;
    for (double coefficient : coefficients) {
      value = Math.fma(value, x, coefficient);
    }
  }

  // calculate the entropy of a string
  // shannon entropy
  // bits per character
  // measure how random the symbols of a text are
  void entropy(String text) {
    double bits = text.chars().boxed().collect(Collectors.groupingBy(c -> c, Collectors.counting())).values().stream()
        .mapToDouble(count -> (double) count / text.length()).map(p -> -p * Math.log(p) / Math.log(2)).sum();
  }

  // calculate a factorial recursively
  // recursive factorial
  // lambda cannot call itself
  // define n! as a local function that recurses inside a method
  void recursiveLambda(int n) {
    IntToLongFunction factorial = new IntToLongFunction() {
      @Override
      public long applyAsLong(int value) {
        return value <= 1 ? 1 : Math.multiplyExact(applyAsLong(value - 1), value);
      }
    };
    long result = factorial.applyAsLong(n);
  }

  // count the ways to climb stairs
  // climbing stairs dp
  // one or two steps
  // in how many orders can I reach the top taking single or double strides
  void stairs(int steps) {
    BigInteger ways = BigInteger.ONE;
    BigInteger previous = BigInteger.ZERO;
    for (int i = 0; i < steps; i++) {
      BigInteger next = ways.add(previous);
      previous = ways;
      ways = next;
    }
  }

  // check if a graph is bipartite
  // two-color graph
  // bipartite bfs
  // can the nodes be put in two camps with no link inside either
  <T> void bipartite(Map<T, List<T>> graph) {
    Map<T, Boolean> side = new HashMap<>();
    boolean bipartite = true;
    for (T start : graph.keySet()) {
      Deque<T> pending = new ArrayDeque<>(side.putIfAbsent(start, true) == null ? List.of(start) : List.of());
      while (!pending.isEmpty()) {
        T node = pending.poll();
        for (T next : graph.getOrDefault(node, List.of())) {
          if (side.putIfAbsent(next, !side.get(node)) == null) {
            pending.add(next);
          }
          bipartite &= !side.get(next).equals(side.get(node));
        }
      }
    }
  }

  // find the index that balances an array
  // equilibrium index
  // pivot index left sum equals right
  // at which position do the values before and after weigh the same
  void equilibrium(int[] numbers) {
    long total = Arrays.stream(numbers).asLongStream().sum();
    long left = 0;
    int index = -1;
    for (int i = 0; i < numbers.length && index < 0; left += numbers[i++]) {
      if (2 * left + numbers[i] == total) {
        index = i;
      }
    }
  }

  // find the smallest positive integer that is absent
  // first missing positive
  // lowest unused id
  // the first number from one upwards that my array does not hold
  void firstMissing(int[] numbers) {
    BitSet present = new BitSet();
    Arrays.stream(numbers).filter(n -> n > 0 && n <= numbers.length).forEach(present::set);
    int missing = present.nextClearBit(1);
  }

  // score a game of bowling
  // bowling kata
  // strikes and spares total
  // add up ten frames from the pins knocked down by each ball
  void bowling(int[] rolls) {
    int score = 0;
    for (int frame = 0, i = 0; frame < 10; frame++) {
      boolean bonus = rolls[i] + rolls[i + 1] >= 10;
      score += Arrays.stream(rolls, i, i + (bonus ? 3 : 2)).sum();
      i += rolls[i] == 10 ? 1 : 2;
    }
  }
}
