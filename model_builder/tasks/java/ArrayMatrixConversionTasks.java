import java.math.*;
import java.util.*;
import java.util.stream.*;

class ArrayMatrixConversionTasks {
  // convert an int array to an Integer array
  // box the elements of a primitive array
  // a generic method will not accept my int[]
  // int[] to Integer[]
  // Boxing a primitive int array
  void box(int[] numbers) {
    Integer[] boxed = Arrays.stream(numbers).boxed().toArray(Integer[]::new);
  }

  // convert an Integer array to an int array
  // unbox the elements of a wrapper array
  // Integer[] cannot be converted to int[]
  // Integer[] to int[]
  // Unboxing an array of Integer wrappers
  void unbox(Integer[] boxed) {
    int[] numbers = Arrays.stream(boxed).mapToInt(Integer::intValue).toArray();
  }

  // convert a Double array to a primitive double array
  // unbox a Double[]
  // the math library takes double[] and I have wrappers
  void unboxDoubles(Double[] boxed) {
    double[] values = Arrays.stream(boxed).mapToDouble(Double::doubleValue).toArray();
  }

  // convert a byte array to a Byte array
  // box each element of a byte[]
  // there is no ByteStream to wrap my primitive bytes with
  void boxBytes(byte[] bytes) {
    Byte[] boxed = new Byte[bytes.length];
    Arrays.setAll(boxed, i -> bytes[i]);
  }

  // convert a string array to an int array
  // parse every entry of a String[] as a number
  // turn {"1", "2", "3"} into {1, 2, 3}
  // String[] to int[]
  // Parsing every element of a String array as an integer
  void stringsToInts(String[] strings) {
    int[] numbers = Arrays.stream(strings).mapToInt(Integer::parseInt).toArray();
  }

  // convert a string array to a double array
  // parse every entry of a String[] as a decimal
  // the cells {"1.5", "2.25"} need to be floating-point values
  void stringsToDoubles(String[] strings) {
    double[] values = Arrays.stream(strings).mapToDouble(Double::parseDouble).toArray();
  }

  // convert a comma-separated string to a long array
  // parse delimited ids into a long[]
  // the request parameter is "10, 20, 30"
  void csvToLongs(String text) {
    long[] ids = Arrays.stream(text.split(",")).map(String::trim).mapToLong(Long::parseLong).toArray();
  }

  // convert an int array to a string array
  // get the text of each number in an int[]
  // turn {1, 2, 3} into {"1", "2", "3"}
  // int[] to String[]
  // Turning each number of an array into text
  void intsToStrings(int[] numbers) {
    String[] strings = Arrays.stream(numbers).mapToObj(String::valueOf).toArray(String[]::new);
  }

  // convert an Object array to a String array
  // copy an Object[] that holds strings into the right array type
  // [Ljava.lang.Object; cannot be cast to [Ljava.lang.String;
  // Object[] to String[]
  // ClassCastException: Object[] cannot be cast to String[]
  void objectsToStrings(Object[] objects) {
    String[] strings = Arrays.copyOf(objects, objects.length, String[].class);
  }

  // call toString on every element of an array
  // get the text form of mixed objects as a String[]
  // my row has numbers, dates and nulls and I need them all as text
  void stringifyAll(Object[] values) {
    String[] strings = Arrays.stream(values).map(String::valueOf).toArray(String[]::new);
  }

  // convert an int array to a double array
  // widen whole numbers to floating-point values
  // the plotting method wants double[] and I have int[]
  void intsToDoubles(int[] numbers) {
    double[] values = Arrays.stream(numbers).asDoubleStream().toArray();
  }

  // convert an int array to a long array
  // widen each element to 64 bits
  // I cannot cast int[] to long[]
  void intsToLongs(int[] numbers) {
    long[] values = Arrays.stream(numbers).asLongStream().toArray();
  }

  // convert a double array to an int array
  // round each element of a double[] to a whole number
  // my computed coordinates must become pixel positions
  void doublesToInts(double[] values) {
    int[] numbers = Arrays.stream(values).mapToInt(value -> (int) Math.round(value)).toArray();
  }

  // convert a float array to a double array
  // widen single-precision values
  // my embedding is float[] but the function takes double[]
  void floatsToDoubles(float[] floats) {
    double[] doubles = IntStream.range(0, floats.length).mapToDouble(i -> floats[i]).toArray();
  }

  // convert a byte array to unsigned values
  // get each byte as an int from 0 to 255
  // my data shows -1 where I expect 255
  void unsignedValues(byte[] bytes) {
    int[] values = IntStream.range(0, bytes.length).map(i -> Byte.toUnsignedInt(bytes[i])).toArray();
  }

  // convert a char array of digits to an int array
  // get the numeric value of each character in a char[]
  // {'1', '2'} gives me 49 and 50 instead of 1 and 2
  void digitCharsToInts(char[] chars) {
    int[] digits = new String(chars).chars().map(Character::getNumericValue).toArray();
  }

  // convert a float array to a list
  // box a float[] into a List<Float>
  // the vector database client takes a list and I have primitives
  void floatsToList(float[] values) {
    List<Float> list = new ArrayList<>(values.length);
    for (float value : values) list.add(value);
  }

  // convert a char array to a list
  // box a char[] into a List<Character>
  // Arrays.asList on my chars gives a list with one element
  void charsToList(char[] chars) {
    List<Character> list = new String(chars).chars().mapToObj(c -> (char) c).collect(Collectors.toList());
  }

  // convert a list of Floats to a float array
  // unbox a List<Float> into a float[]
  // there is no mapToFloat for my vertex list
  void listToFloats(List<Float> list) {
    float[] values = new float[list.size()];
    for (int i = 0; i < values.length; i++) values[i] = list.get(i);
  }

  // convert a list of strings to an int array
  // parse a List<String> into primitive numbers
  // the lines I read each hold an integer and I want an int[]
  void stringListToInts(List<String> strings) {
    int[] numbers = strings.stream().mapToInt(Integer::parseInt).toArray();
  }

  // join an array of objects into a string
  // comma-separated text of any array without the brackets
  // Arrays.toString adds [ and ] that I do not want
  // array to delimited String without brackets
  // Imploding an Object[] with a separator
  <T> void joinObjects(T[] array) {
    String joined = Arrays.stream(array).map(String::valueOf).collect(Collectors.joining(", "));
  }

  // join part of a string array
  // concatenate the entries from an index onwards with spaces
  // rebuild the message from all the args after the command
  void joinFrom(String[] words, int start) {
    String joined = String.join(" ", Arrays.copyOfRange(words, start, words.length));
  }

  // parse the output of Arrays.toString
  // convert bracketed text back to an int array
  // I have the string "[1, 2, 3]" and need the numbers
  void parseBracketed(String text) {
    int[] numbers = Arrays.stream(text.split("[\\[\\],\\s]+")).filter(part -> !part.isEmpty()).mapToInt(Integer::parseInt).toArray();
  }

  // format a double array with two decimals
  // show each value of a double[] rounded
  // Arrays.toString prints far too many digits
  void formatDoubles(double[] values) {
    String text = Arrays.stream(values).mapToObj(value -> String.format(Locale.ROOT, "%.2f", value)).collect(Collectors.joining(", ", "[", "]"));
  }

  // view part of an array as a list
  // wrap a range of an array without copying
  // pass only elements 2 to 5 to a method that takes a List
  <T> void rangeView(T[] array, int from, int to) {
    List<T> view = Arrays.asList(array).subList(from, to);
  }

  // print a 2D array
  // show a matrix row by row on the console
  // display my grid as a table rather than on one line
  // Displaying an int[][] row by row
  // output a two-dimensional array as a grid
  void printMatrix(int[][] matrix) {
    for (int[] row : matrix) {
      System.out.println(Arrays.toString(row));
    }
  }

  // print a matrix with aligned columns
  // loop over a 2D array with nested loops and fixed-width output
  // numbers of different lengths make my grid look crooked
  void printAligned(int[][] matrix) {
    for (int[] row : matrix) {
      for (int value : row) System.out.printf("%6d", value);
      System.out.println();
    }
  }

  // convert a char grid to a string
  // render a 2D char array as lines of text
  // draw my maze or game board
  void gridToString(char[][] grid) {
    String text = Arrays.stream(grid).map(String::new).collect(Collectors.joining("\n"));
  }

  // convert lines of text to a char grid
  // build a 2D char array from a list of strings
  // load a puzzle map so that I can index it by row and column
  void linesToGrid(List<String> lines) {
    char[][] grid = lines.stream().map(String::toCharArray).toArray(char[][]::new);
  }

  // parse a string into a 2D int array
  // read a matrix from rows of space-separated numbers
  // turn "1 2\n3 4" into {{1, 2}, {3, 4}}
  void parseMatrix(String text) {
    int[][] matrix = text.lines().map(line -> Arrays.stream(line.trim().split("\\s+")).mapToInt(Integer::parseInt).toArray()).toArray(int[][]::new);
  }

  // fill a 2D array with a value
  // set every cell of a matrix
  // Arrays.fill on my int[][] memo table throws ArrayStoreException
  // Arrays.fill on a two-dimensional array throws ArrayStoreException
  // Initializing every cell of an int[][] to one value
  void fillMatrix(int[][] matrix, int value) {
    for (int[] row : matrix) Arrays.fill(row, value);
  }

  // create a matrix of random numbers
  // generate a 2D int array with values below a bound
  // I need a grid of test data
  void randomMatrix(int rows, int columns, int bound, Random random) {
    int[][] matrix = new int[rows][];
    Arrays.setAll(matrix, row -> random.ints(columns, 0, bound).toArray());
  }

  // create an identity matrix
  // square 2D array with ones on the diagonal
  // like numpy.eye in Java
  void identity(int size) {
    double[][] identity = new double[size][size];
    IntStream.range(0, size).forEach(i -> identity[i][i] = 1);
  }

  // create a jagged array
  // allocate a 2D array whose rows have different lengths
  // each row of my table needs its own number of columns
  void jagged(int[] rowLengths) {
    int[][] rows = Arrays.stream(rowLengths).mapToObj(int[]::new).toArray(int[][]::new);
  }

  // convert a 1D array to a 2D array
  // reshape flat values into rows of a given width
  // turn nine numbers into a 3x3 grid
  void reshape(int[] values, int columns) {
    int[][] matrix = new int[values.length / columns][];
    Arrays.setAll(matrix, row -> Arrays.copyOfRange(values, row * columns, (row + 1) * columns));
  }

  // transpose a matrix
  // swap the rows and columns of a 2D array
  // turn my 2x3 table into a 3x2 one
  // Swapping rows and columns of a 2D array
  // flip a two-dimensional array over its diagonal
  void transpose(int[][] matrix) {
    int[][] transposed = new int[matrix[0].length][];
    Arrays.setAll(transposed, column -> Arrays.stream(matrix).mapToInt(row -> row[column]).toArray());
  }

  // rotate a matrix 90 degrees
  // turn a 2D array clockwise
  // spin a Tetris piece a quarter turn
  void rotateMatrix(int[][] matrix) {
    int[][] rotated = new int[matrix[0].length][];
    Arrays.setAll(rotated, column -> IntStream.range(0, matrix.length).map(row -> matrix[matrix.length - 1 - row][column]).toArray());
  }

  // multiply two matrices
  // matrix product of 2D double arrays
  // combine rows of A with columns of B
  // matrix multiplication with 2D arrays
  // Computing the product of two matrices
  void multiply(double[][] a, double[][] b) {
    double[][] product = new double[a.length][b[0].length];
    for (int i = 0; i < a.length; i++) {
      for (int k = 0; k < b.length; k++) {
        for (int j = 0; j < b[0].length; j++) product[i][j] = Math.fma(a[i][k], b[k][j], product[i][j]);
      }
    }
  }

  // multiply a matrix by a vector
  // apply a 2D array of weights to a 1D array
  // compute A times x for a linear layer
  void multiplyVector(double[][] matrix, double[] vector) {
    double[] result = Arrays.stream(matrix).mapToDouble(row -> IntStream.range(0, vector.length).mapToDouble(i -> row[i] * vector[i]).sum()).toArray();
  }

  // add two matrices
  // sum two 2D arrays cell by cell
  // overlay one grid of counts on another
  void addMatrices(int[][] a, int[][] b) {
    int[][] sum = new int[a.length][];
    Arrays.setAll(sum, row -> IntStream.range(0, a[row].length).map(column -> a[row][column] + b[row][column]).toArray());
  }

  // get a column of a 2D array
  // extract one vertical slice of a matrix
  // I want the second value from every row
  void column(int[][] matrix, int index) {
    int[] column = Arrays.stream(matrix).mapToInt(row -> row[index]).toArray();
  }

  // get the diagonal of a matrix
  // extract the cells where row equals column
  // read a square grid from top left to bottom right
  void diagonal(int[][] matrix) {
    int[] diagonal = IntStream.range(0, matrix.length).map(i -> matrix[i][i]).toArray();
  }

  // get a submatrix
  // copy a rectangular region of a 2D array
  // cut one 3x3 box out of a sudoku board
  void submatrix(int[][] matrix, int top, int left, int height, int width) {
    int[][] region = Arrays.stream(matrix, top, top + height).map(row -> Arrays.copyOfRange(row, left, left + width)).toArray(int[][]::new);
  }

  // sum all elements of a 2D array
  // total of every cell in a matrix
  // add up the whole grid
  void sumMatrix(int[][] matrix) {
    int total = Arrays.stream(matrix).flatMapToInt(Arrays::stream).sum();
  }

  // sum each row of a 2D array
  // get the row totals of a matrix
  // one overall score per student from a table of marks
  void rowSums(int[][] matrix) {
    int[] sums = Arrays.stream(matrix).mapToInt(row -> Arrays.stream(row).sum()).toArray();
  }

  // sum each column of a 2D array
  // get the column totals of a matrix
  // I need the bottom line under every column of my table
  void columnSums(int[][] matrix) {
    int[] sums = IntStream.range(0, matrix[0].length).map(column -> Arrays.stream(matrix).mapToInt(row -> row[column]).sum()).toArray();
  }

  // find the maximum in a 2D array
  // largest cell of a matrix
  // what is the highest point on my height map?
  void maxOfMatrix(int[][] matrix) {
    int max = Arrays.stream(matrix).flatMapToInt(Arrays::stream).max().orElseThrow();
  }

  // check if a 2D array contains a value
  // search every cell of a matrix for a number
  // is there still an empty 0 square on the board?
  void matrixContains(int[][] matrix, int value) {
    boolean found = Arrays.stream(matrix).flatMapToInt(Arrays::stream).anyMatch(cell -> cell == value);
  }

  // find the position of a character in a grid
  // get the row and column of a cell in a 2D char array
  // where is the 'S' start square in my maze?
  void locate(char[][] grid, char target) {
    int[] position = null;
    for (int row = 0; row < grid.length && position == null; row++) {
      int column = new String(grid[row]).indexOf(target);
      if (column >= 0) position = new int[] {row, column};
    }
  }

  // get the neighbors of a cell in a 2D array
  // collect the up to eight adjacent values without leaving the grid
  // look around a square in Minesweeper or Game of Life
  void neighbors(int[][] grid, int row, int column) {
    List<Integer> neighbors = new ArrayList<>();
    for (int r = Math.max(0, row - 1); r <= Math.min(grid.length - 1, row + 1); r++) {
      for (int c = Math.max(0, column - 1); c <= Math.min(grid[r].length - 1, column + 1); c++) {
        if (r != row || c != column) neighbors.add(grid[r][c]);
      }
    }
  }

  // sort each row of a 2D array
  // order the values inside every row of a matrix
  // each line of my grid should be ascending on its own
  void sortRows(int[][] matrix) {
    for (int[] row : matrix) Arrays.sort(row);
  }

  // sort a 2D array by two columns
  // order rows by the first value and break ties with the second
  // arrange {start, end} pairs by start and then by end
  void sortByTwoColumns(int[][] rows) {
    Arrays.sort(rows, Comparator.<int[]>comparingInt(row -> row[0]).thenComparingInt(row -> row[1]));
  }

  // remove a row from a 2D array
  // copy a matrix without one of its lines
  // delete the record at an index from my int[][] table
  void removeRow(int[][] matrix, int index) {
    int[][] remaining = IntStream.range(0, matrix.length).filter(row -> row != index).mapToObj(row -> matrix[row]).toArray(int[][]::new);
  }

  // check if a matrix is symmetric
  // test whether a square 2D array equals its transpose
  // does my adjacency table describe an undirected graph?
  void symmetric(int[][] matrix) {
    boolean symmetric = IntStream.range(0, matrix.length).allMatch(i -> IntStream.range(0, i).allMatch(j -> matrix[i][j] == matrix[j][i]));
  }

  // hash code of a 2D array
  // content-based hash of nested arrays
  // two identical boards get different values from Arrays.hashCode
  void deepHash(int[][] matrix) {
    int hash = Arrays.deepHashCode(matrix);
  }

  // Euclidean distance between two arrays
  // L2 distance of two vectors of any dimension
  // how far apart are two feature rows for nearest-neighbour search?
  void euclidean(double[] a, double[] b) {
    double distance = Math.sqrt(IntStream.range(0, a.length).mapToDouble(i -> (a[i] - b[i]) * (a[i] - b[i])).sum());
  }

  // cosine similarity of two vectors
  // compare the directions of two float arrays
  // how alike are two text embeddings?
  void cosineSimilarity(float[] a, float[] b) {
    double dot = 0;
    double normA = 0;
    double normB = 0;
    for (int i = 0; i < a.length; i++) {
      dot += a[i] * b[i];
      normA += a[i] * a[i];
      normB += b[i] * b[i];
    }
    double similarity = dot / Math.sqrt(normA * normB);
  }

  // normalize a vector to unit length
  // divide a double array by its L2 norm
  // I need only the direction, with magnitude 1
  void unitVector(double[] vector) {
    double norm = Math.sqrt(Arrays.stream(vector).map(v -> v * v).sum());
    double[] unit = Arrays.stream(vector).map(v -> v / norm).toArray();
  }

  // build a histogram from an array
  // count values into equal-width bins
  // how many measurements fall in each of ten ranges?
  void histogram(double[] values, double min, double max, int bins) {
    int[] counts = new int[bins];
    for (double value : values) counts[Math.clamp((long) ((value - min) / (max - min) * bins), 0, bins - 1)]++;
  }

  // weighted average of two arrays
  // mean of values where each has its own weight
  // compute a GPA from grades and credit hours
  void weightedAverage(double[] values, double[] weights) {
    double average = IntStream.range(0, values.length).mapToDouble(i -> values[i] * weights[i]).sum() / Arrays.stream(weights).sum();
  }

  // split an array into even and odd numbers
  // separate an int[] into two arrays by parity
  // put 2 and 4 in one array and 1 and 3 in another
  void evensAndOdds(int[] numbers) {
    int[] evens = Arrays.stream(numbers).filter(number -> number % 2 == 0).toArray();
    int[] odds = Arrays.stream(numbers).filter(number -> number % 2 != 0).toArray();
  }

  // take every nth element of an array
  // downsample an array with a stride
  // like values[::2] in Python
  void stride(double[] values, int step) {
    double[] sampled = IntStream.iterate(0, i -> i < values.length, i -> i + step).mapToDouble(i -> values[i]).toArray();
  }

  // interleave two arrays
  // alternate the elements of two int[] of equal length
  // [1, 3] and [2, 4] should be zipped into [1, 2, 3, 4]
  void interleave(int[] first, int[] second) {
    int[] interleaved = IntStream.range(0, first.length).flatMap(i -> IntStream.of(first[i], second[i])).toArray();
  }

  // select array elements by a list of indexes
  // gather the entries at given positions
  // reorder my labels according to a permutation
  void gather(String[] array, int[] indexes) {
    String[] selected = Arrays.stream(indexes).mapToObj(i -> array[i]).toArray(String[]::new);
  }

  // fill a large array in parallel
  // compute every element from its index on all cores
  // initializing millions of entries in one loop is slow
  void parallelFill(double[] array, java.util.function.IntToDoubleFunction generator) {
    Arrays.parallelSetAll(array, generator);
  }

  // use a byte array as a map key
  // wrap a byte[] so that it is hashed by content
  // HashMap never finds my key because arrays compare by identity
  <V> void bytesAsKey(Map<java.nio.ByteBuffer, V> map, byte[] key, V value) {
    map.put(java.nio.ByteBuffer.wrap(key.clone()), value);
  }

  // convert a double array to a float array
  // narrow a copy of the values to single precision
  // OpenGL takes float[] and my calculations are in double[]
  void doublesToFloats(double[] doubles) {
    float[] floats = new float[doubles.length];
    IntStream.range(0, doubles.length).forEach(i -> floats[i] = (float) doubles[i]);
  }

  // convert a long array to an int array
  // narrow each element and fail if one does not fit
  // my ids are long[] but the old method takes int[]
  void longsToInts(long[] values) {
    int[] numbers = Arrays.stream(values).mapToInt(Math::toIntExact).toArray();
  }

  // convert a string array to a char array
  // concatenate the entries of a String[] into characters
  // turn {"ab", "c"} into {'a', 'b', 'c'}
  void stringsToChars(String[] strings) {
    char[] chars = String.join("", strings).toCharArray();
  }

  // map an array to another array
  // transform each object of an array into a string
  // get the names out of my Person[] as a String[]
  <T> void mapArray(T[] array, java.util.function.Function<T, String> mapper) {
    String[] mapped = Arrays.stream(array).map(mapper).toArray(String[]::new);
  }

  // parse a string into a 2D string array
  // split text into rows and then into cells
  // turn "a,b;c,d" into {{"a", "b"}, {"c", "d"}}
  void parseTable(String text) {
    String[][] table = Arrays.stream(text.split(";")).map(row -> row.split(",", -1)).toArray(String[][]::new);
  }

  // resize a 2D array
  // copy a matrix into new dimensions, padding with zeros
  // my grid needs extra rows and columns without losing its cells
  void resizeMatrix(int[][] matrix, int rows, int columns) {
    int[][] resized = new int[rows][];
    Arrays.setAll(resized, row -> row < matrix.length ? Arrays.copyOf(matrix[row], columns) : new int[columns]);
  }

  // flip a matrix horizontally
  // mirror each row of a 2D array
  // make my sprite grid face the other way
  void mirror(int[][] matrix) {
    int[][] mirrored = Arrays.stream(matrix).map(row -> IntStream.range(0, row.length).map(i -> row[row.length - 1 - i]).toArray()).toArray(int[][]::new);
  }
}
