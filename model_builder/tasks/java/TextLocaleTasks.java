import java.io.*;
import java.math.*;
import java.net.*;
import java.nio.charset.*;
import java.nio.file.*;
import java.text.*;
import java.util.*;
import java.util.stream.*;

class TextLocaleTasks {
  // format a localized integer
  // round to a whole number with the grouping of a locale
  // show a visitor count as 12 345 in French
  void formatInteger(long value, Locale locale) {
    String text = NumberFormat.getIntegerInstance(locale).format(value);
  }

  // format with at most two decimals
  // use DecimalFormat #.## to drop unnecessary zeros
  // 2.5 should stay 2.5, 3.0 become 3 and 1.239 become 1.24
  void upToTwoDecimals(double value) {
    String text = new DecimalFormat("#.##").format(value);
  }

  // always show two decimals with DecimalFormat
  // keep trailing zeros using the 0.00 pattern
  // my price prints as 2.5 and should be 2.50
  void exactlyTwoDecimals(double value) {
    String text = new DecimalFormat("0.00").format(value);
  }

  // pad a number with zeros using DecimalFormat
  // fixed count of integer digits from a 000000 pattern
  // ticket 42 should be printed as 000042
  void zeroPadded(long number) {
    String text = new DecimalFormat("000000").format(number);
  }

  // scientific notation with DecimalFormat
  // write a mantissa and exponent using an E pattern
  // display 0.00012345 as 1.23E-4
  void scientific(double value) {
    String text = new DecimalFormat("0.##E0").format(value);
  }

  // use a separate pattern for negative numbers
  // give DecimalFormat positive and negative subpatterns
  // the bank statement wants debits written as 1,200.50 DR
  void negativePattern(BigDecimal amount) {
    String text = new DecimalFormat("#,##0.00 CR;#,##0.00 DR").format(amount);
  }

  // create a DecimalFormat for a locale
  // combine a number pattern with the symbols of a given region
  // my pattern outputs a comma or a dot depending on the machine
  void patternForLocale(String pattern, Locale locale) {
    DecimalFormat format = new DecimalFormat(pattern, DecimalFormatSymbols.getInstance(locale));
  }

  // change the pattern of a DecimalFormat
  // apply a new layout to an existing number formatter
  // keep the locale symbols but switch to other digits
  void applyPattern(DecimalFormat format, String pattern) {
    format.applyPattern(pattern);
  }

  // get the pattern of a DecimalFormat
  // read back the layout string of a number formatter
  // which #,##0 mask is this formatter using?
  void toPattern(DecimalFormat format) {
    String pattern = format.toPattern();
  }

  // set the maximum number of decimals on a NumberFormat
  // limit how many fraction digits a formatter prints
  // NumberFormat cuts my value off after three places
  void maxFraction(NumberFormat format, int digits) {
    format.setMaximumFractionDigits(digits);
  }

  // set the minimum number of decimals on a NumberFormat
  // force a formatter to print trailing fraction zeros
  // whole amounts come out as 5 instead of 5.00
  void minFraction(NumberFormat format, int digits) {
    format.setMinimumFractionDigits(digits);
  }

  // set the minimum integer digits on a NumberFormat
  // make a formatter add zeros before the decimal point
  // I get .5 and want 0.5
  void minInteger(NumberFormat format, int digits) {
    format.setMinimumIntegerDigits(digits);
  }

  // make a NumberFormat round half up
  // switch a formatter away from banker's rounding
  // DecimalFormat turns 2.5 into 2 instead of 3
  void roundHalfUp(NumberFormat format) {
    format.setRoundingMode(RoundingMode.HALF_UP);
  }

  // change the digit grouping size
  // set how many digits go between separators in a DecimalFormat
  // I need groups of four, as in 1,2345,6789
  void groupingSize(DecimalFormat format, int size) {
    format.setGroupingUsed(true);
    format.setGroupingSize(size);
  }

  // use a space as the thousands separator
  // group digits with blanks through DecimalFormatSymbols
  // print one million as 1 000 000
  void spaceGrouping(long number) {
    DecimalFormatSymbols symbols = DecimalFormatSymbols.getInstance(Locale.ROOT);
    symbols.setGroupingSeparator(' ');
    String text = new DecimalFormat("#,##0", symbols).format(number);
  }

  // show a plus sign with DecimalFormat
  // set the positive prefix of a number formatter
  // price changes that go up need a leading +
  void positivePrefix(DecimalFormat format) {
    format.setPositivePrefix("+");
  }

  // add a unit to formatted numbers
  // set a suffix for positive and negative values on a DecimalFormat
  // every weight should be followed by " kg"
  void unitSuffix(DecimalFormat format, String suffix) {
    format.setPositiveSuffix(suffix);
    format.setNegativeSuffix(suffix);
  }

  // set the text for NaN in a DecimalFormat
  // customize how not-a-number is displayed
  // show a dash in the report when a ratio is undefined
  void nanText(DecimalFormat format, String placeholder) {
    DecimalFormatSymbols symbols = format.getDecimalFormatSymbols();
    symbols.setNaN(placeholder);
    format.setDecimalFormatSymbols(symbols);
  }

  // format a percentage with DecimalFormat
  // multiply by 100 and add % through a pattern
  // show the ratio 0.12345 as 12.35%
  void percentPattern(double ratio) {
    String text = new DecimalFormat("0.00%").format(ratio);
  }

  // parse a percentage string
  // convert text with a % sign to a fraction
  // read "12.5%" as 0.125
  void parsePercent(String text, Locale locale) throws Exception {
    double fraction = NumberFormat.getPercentInstance(locale).parse(text).doubleValue();
  }

  // parse a number with a decimal comma
  // convert European-style numeric text to a double
  // Double.parseDouble fails on "1.234,56"
  void parseDecimalComma(String text) throws Exception {
    double value = NumberFormat.getNumberInstance(Locale.GERMANY).parse(text).doubleValue();
  }

  // parse an integer with thousands separators
  // convert text containing commas to a long
  // "1,234,567" throws NumberFormatException
  void parseGrouped(String text) throws Exception {
    long value = NumberFormat.getIntegerInstance(Locale.US).parse(text).longValue();
  }

  // parse a number with a DecimalFormat pattern
  // read text that follows a custom numeric layout
  // values arrive as "(1,200.50)" and I have the mask for them
  void parseWithPattern(String text, String pattern) throws Exception {
    Number number = new DecimalFormat(pattern).parse(text);
  }

  // parse a compact number
  // convert abbreviations with K or M to a value
  // turn "1.5K" into 1500
  void parseCompact(String text, Locale locale) throws Exception {
    long value = NumberFormat.getCompactNumberInstance(locale, NumberFormat.Style.SHORT).parse(text).longValue();
  }

  // format a large number with words like million
  // long-style compact number formatting
  // show 2000000 as "2 million"
  void compactLong(long number, Locale locale) {
    String text = NumberFormat.getCompactNumberInstance(locale, NumberFormat.Style.LONG).format(number);
  }

  // parse a number in the middle of a string
  // read a value at an offset with ParsePosition and see where it ends
  // consume the digits at index 5 and carry on after them
  void parseAt(NumberFormat format, String text, int offset) {
    ParsePosition position = new ParsePosition(offset);
    Number number = format.parse(text, position);
    int end = position.getIndex();
  }

  // make NumberFormat parsing strict
  // turn off lenient number parsing
  // "12abc" is happily read as 12 and should be an error
  void strictParsing(DecimalFormat format) {
    format.setStrict(true);
  }

  // parse only the integer part of a number
  // make a NumberFormat stop at the decimal separator
  // ignore the fraction when reading "12.75"
  void parseIntegerOnly(NumberFormat format) {
    format.setParseIntegerOnly(true);
  }

  // share a DecimalFormat between threads
  // keep one number formatter per thread in a ThreadLocal
  // a static formatter produces mixed-up digits under load
  void threadLocalFormat(String pattern) {
    ThreadLocal<DecimalFormat> format = ThreadLocal.withInitial(() -> new DecimalFormat(pattern));
  }

  // get the grouping separator of a locale
  // find which character a region puts between thousands
  // is it a comma, a dot or a space for this user?
  void groupingSeparator(Locale locale) {
    char separator = DecimalFormatSymbols.getInstance(locale).getGroupingSeparator();
  }

  // format an amount as US dollars
  // write a price with a $ sign, commas and cents
  // show 1234.5 as $1,234.50
  void dollars(double amount) {
    String text = NumberFormat.getCurrencyInstance(Locale.US).format(amount);
  }

  // format cents as currency
  // display an amount stored in minor units as money
  // the database has 1999 and the page should say $19.99
  void formatCents(long cents, Locale locale) {
    String text = NumberFormat.getCurrencyInstance(locale).format(BigDecimal.valueOf(cents, 2));
  }

  // format currency without decimals
  // show money rounded to whole units
  // I want $1,235 with no cents
  void currencyNoDecimals(BigDecimal amount, Locale locale) {
    NumberFormat format = NumberFormat.getCurrencyInstance(locale);
    format.setMaximumFractionDigits(0);
    String text = format.format(amount);
  }

  // format currency with a custom symbol
  // override or blank out the money sign of a locale's format
  // I need the local price layout but with "Rs" or no symbol at all
  void customCurrencySymbol(BigDecimal amount, Locale locale, String symbol) {
    DecimalFormat format = (DecimalFormat) NumberFormat.getCurrencyInstance(locale);
    DecimalFormatSymbols symbols = format.getDecimalFormatSymbols();
    symbols.setCurrencySymbol(symbol);
    format.setDecimalFormatSymbols(symbols);
    String text = format.format(amount);
  }

  // format money in accounting style
  // localized currency with negatives in parentheses
  // a refund should read ($5.00) rather than -$5.00
  void accountingCurrency(BigDecimal amount, Locale locale) {
    Locale accounting = new Locale.Builder().setLocale(locale).setUnicodeLocaleKeyword("cf", "account").build();
    String text = NumberFormat.getCurrencyInstance(accounting).format(amount);
  }

  // format a number with Arabic-Indic digits
  // choose a numbering system through a locale extension
  // show 123 as ١٢٣
  void arabicDigits(long number) {
    String text = NumberFormat.getInstance(Locale.forLanguageTag("ar-u-nu-arab")).format(number);
  }

  // get a Currency from its code
  // look up an ISO 4217 currency object
  // I have "EUR" as text and the API wants java.util.Currency
  void currencyOf(String code) {
    Currency currency = Currency.getInstance(code);
  }

  // get the ISO code of a currency
  // three-letter abbreviation of a Currency
  // store "USD" in the database rather than the object
  void currencyCode(Currency currency) {
    String code = currency.getCurrencyCode();
  }

  // get the name of a currency
  // localized display name for a currency code
  // show "Japanese Yen" instead of JPY
  void currencyName(String code, Locale locale) {
    String name = Currency.getInstance(code).getDisplayName(locale);
  }

  // get the numeric code of a currency
  // three-digit ISO 4217 number as text
  // the payment gateway wants 840 for dollars
  void currencyNumber(Currency currency) {
    String numericCode = currency.getNumericCodeAsString();
  }

  // find a currency by its numeric code
  // look up a Currency from an ISO number
  // which money does 978 stand for?
  void currencyByNumber(int numericCode) {
    Optional<Currency> currency = Currency.getAvailableCurrencies().stream().filter(c -> c.getNumericCode() == numericCode).findFirst();
  }

  // list all currency codes
  // get the available currencies in alphabetical order
  // fill a dropdown with AED, AFN and the rest
  void allCurrencies() {
    List<String> codes = Currency.getAvailableCurrencies().stream().map(Currency::getCurrencyCode).sorted().collect(Collectors.toList());
  }

  // validate a currency code
  // check that text is a known ISO 4217 abbreviation
  // Currency.getInstance throws for "ABC" and I want a boolean
  void validCurrency(String code) {
    boolean valid = Currency.getAvailableCurrencies().stream().anyMatch(c -> c.getCurrencyCode().equals(code));
  }

  // round an amount to the decimals of its currency
  // scale money to the minor unit of a Currency
  // yen have no cents while dinars have three places
  void roundForCurrency(BigDecimal amount, Currency currency) {
    BigDecimal rounded = amount.setScale(currency.getDefaultFractionDigits(), RoundingMode.HALF_EVEN);
  }

  // create a locale from language and country
  // build a Locale out of two codes
  // the Locale constructor is deprecated, how do I get pt_BR?
  void localeOf(String language, String country) {
    Locale locale = Locale.of(language, country);
  }

  // build a locale with a script
  // use Locale.Builder for language, script and region
  // I need Serbian in Latin letters or Traditional Chinese
  void buildLocale(String language, String script, String region) {
    Locale locale = new Locale.Builder().setLanguage(language).setScript(script).setRegion(region).build();
  }

  // parse a locale string with an underscore
  // convert the output of Locale.toString back to a Locale
  // forLanguageTag returns an empty locale for "en_US"
  void parseUnderscore(String text) {
    Locale locale = Locale.forLanguageTag(text.replace('_', '-'));
  }

  // get the default locale
  // find the language and region the JVM is running with
  // which regional settings does this computer use?
  void defaultLocale() {
    Locale locale = Locale.getDefault();
  }

  // get the locale used for formatting
  // read the FORMAT category default, separate from the display language
  // the UI is English but numbers follow German regional settings
  void formatLocale() {
    Locale locale = Locale.getDefault(Locale.Category.FORMAT);
  }

  // set the default locale for formatting only
  // change number and date conventions without changing the UI language
  // keep English messages but use Swiss separators everywhere
  void setFormatLocale(Locale locale) {
    Locale.setDefault(Locale.Category.FORMAT, locale);
  }

  // run code with a temporary default locale
  // switch the JVM locale and restore it afterwards
  // reproduce a bug that only happens on Turkish machines
  void withLocale(Locale locale, Runnable action) {
    Locale original = Locale.getDefault();
    Locale.setDefault(locale);
    try {
      action.run();
    } finally {
      Locale.setDefault(original);
    }
  }

  // get the country code of a locale
  // read the two-letter region from a Locale
  // I need "GB" out of en_GB
  void country(Locale locale) {
    String country = locale.getCountry();
  }

  // convert a locale to a language tag
  // write a Locale in BCP 47 form
  // the HTML lang attribute needs en-US with a hyphen
  void languageTag(Locale locale) {
    String tag = locale.toLanguageTag();
  }

  // convert a two-letter country code to three letters
  // get the ISO alpha-3 code for an alpha-2 one
  // turn "DE" into "DEU"
  void alpha3(String countryCode) {
    String alpha3 = Locale.of("", countryCode).getISO3Country();
  }

  // convert a three-letter country code to two letters
  // find the ISO alpha-2 code for an alpha-3 one
  // turn "USA" into "US"
  void alpha2(String alpha3) {
    Optional<String> alpha2 = Arrays.stream(Locale.getISOCountries()).filter(code -> Locale.of("", code).getISO3Country().equals(alpha3)).findFirst();
  }

  // get the three-letter language code
  // ISO 639-2 abbreviation of a Locale
  // the OCR engine wants "eng" rather than "en"
  void iso3Language(Locale locale) {
    String code = locale.getISO3Language();
  }

  // get a country code from its name
  // look up the ISO region for an English country name
  // I have "Germany" and need "DE"
  void countryByName(String name) {
    Optional<String> code = Arrays.stream(Locale.getISOCountries()).filter(c -> Locale.of("", c).getDisplayCountry(Locale.ENGLISH).equalsIgnoreCase(name)).findFirst();
  }

  // list all country names
  // get every country in a display language, sorted
  // populate the country dropdown of an address form
  void countryNames(Locale locale) {
    List<String> names = Arrays.stream(Locale.getISOCountries()).map(code -> Locale.of("", code).getDisplayCountry(locale)).sorted(Collator.getInstance(locale)).collect(Collectors.toList());
  }

  // validate a country code
  // check text against the ISO 3166 alpha-2 list
  // is "UK" really a legal region abbreviation?
  void validCountry(String code) {
    boolean valid = Locale.getISOCountries(Locale.IsoCountryCode.PART1_ALPHA2).contains(code);
  }

  // list all language codes
  // get the two-letter ISO 639 abbreviations
  // which values like en, fr and de exist?
  void languageCodes() {
    String[] languages = Locale.getISOLanguages();
  }

  // get the name of a locale in its own language
  // native display name with language and region
  // a language picker should say "Deutsch (Deutschland)"
  void nativeName(Locale locale) {
    String name = locale.getDisplayName(locale);
  }

  // check if two locales have the same language
  // compare Locales while ignoring the country
  // en_US does not equal Locale.ENGLISH
  void sameLanguage(Locale first, Locale second) {
    boolean same = first.getLanguage().equals(second.getLanguage());
  }

  // validate a language tag
  // check that text is well-formed BCP 47
  // forLanguageTag silently accepts garbage and I want to detect it
  void validTag(String tag) {
    boolean valid;
    try {
      new Locale.Builder().setLanguageTag(tag);
      valid = true;
    } catch (IllformedLocaleException e) {
      valid = false;
    }
  }

  // filter locales by a language range
  // select all Locales that match a tag such as de or en-*
  // which of my supported translations are some kind of Spanish?
  void filterLocales(String ranges, List<Locale> locales) {
    List<Locale> matching = Locale.filter(Locale.LanguageRange.parse(ranges), locales);
  }

  // uppercase a string by the rules of a language
  // locale-sensitive case conversion for display
  // in Turkish the capital of i must keep its dot
  void upperForLocale(String text, Locale locale) {
    String upper = text.toUpperCase(locale);
  }

  // load a resource bundle
  // open the translations for a locale by base name
  // pick up messages_fr.properties for French users
  void loadBundle(String baseName, Locale locale) {
    ResourceBundle bundle = ResourceBundle.getBundle(baseName, locale);
  }

  // load a resource bundle without falling back to the default locale
  // go straight to the base bundle when a translation is missing
  // I ask for English and get the server's German messages
  void bundleNoFallback(String baseName, Locale locale) {
    ResourceBundle bundle = ResourceBundle.getBundle(baseName, locale, ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_DEFAULT));
  }

  // load a resource bundle from a directory
  // read translations that are outside the classpath
  // customers should be able to edit the messages files next to the jar
  void bundleFromDirectory(Path directory, String baseName, Locale locale) throws Exception {
    ResourceBundle bundle;
    try (URLClassLoader loader = new URLClassLoader(new URL[] {directory.toUri().toURL()})) {
      bundle = ResourceBundle.getBundle(baseName, locale, loader);
    }
  }

  // create a resource bundle from a UTF-8 file
  // read one properties file as a PropertyResourceBundle
  // I have the exact path of a translation and need a bundle for it
  void bundleFromFile(Path path) throws Exception {
    ResourceBundle bundle;
    try (Reader reader = Files.newBufferedReader(path, StandardCharsets.UTF_8)) {
      bundle = new PropertyResourceBundle(reader);
    }
  }

  // list the keys of a resource bundle
  // get all message ids including inherited ones
  // which texts are defined in my translations?
  void bundleKeys(ResourceBundle bundle) {
    List<String> keys = Collections.list(bundle.getKeys());
  }

  // convert a resource bundle to a map
  // copy all translations into key-value pairs
  // send every localized message to the front end at once
  void bundleToMap(ResourceBundle bundle) {
    Map<String, String> messages = bundle.keySet().stream().collect(Collectors.toMap(key -> key, bundle::getString));
  }

  // find which locale a resource bundle resolved to
  // see whether a translation or the fallback was loaded
  // I asked for fr_CA, which properties file did I really get?
  void bundleLocale(ResourceBundle bundle) {
    Locale actual = bundle.getLocale();
  }

  // reload resource bundles
  // clear the ResourceBundle cache
  // edits to my messages file do not show up until restart
  void clearBundleCache() {
    ResourceBundle.clearCache();
  }

  // check if a resource bundle exists
  // detect a missing base name without crashing
  // MissingResourceException: Can't find bundle for base name
  void bundleExists(String baseName, Locale locale) {
    boolean exists;
    try {
      ResourceBundle.getBundle(baseName, locale);
      exists = true;
    } catch (MissingResourceException e) {
      exists = false;
    }
  }

  // get a list of values from a resource bundle
  // split a comma-separated translation into an array
  // getStringArray throws ClassCastException with a properties file
  void bundleList(ResourceBundle bundle, String key) {
    String[] values = bundle.getString(key).split("\\s*,\\s*");
  }

  // escape apostrophes for MessageFormat
  // double the single quotes of a message pattern
  // "It's {0}" loses its quote and the placeholder is not replaced
  void escapeApostrophes(String pattern, Object argument) {
    String message = MessageFormat.format(pattern.replace("'", "''"), argument);
  }

  // format a number in MessageFormat without commas
  // switch off digit grouping for one placeholder
  // order id 12345 comes out as 12,345 in my message
  void messageWithoutGrouping(long id) {
    String message = MessageFormat.format("Order {0,number,#}", id);
  }

  // format a date inside a MessageFormat
  // use date and time placeholders in a message pattern
  // put a localized timestamp into a sentence
  void messageWithDate(Date date) {
    String message = MessageFormat.format("Saved on {0,date,long} at {0,time,short}", date);
  }

  // format currency and percent inside a MessageFormat
  // use typed number placeholders in a message pattern
  // produce "You save $5.00 (10%)" from raw values
  void messageWithMoney(BigDecimal amount, double ratio) {
    String message = MessageFormat.format("You save {0,number,currency} ({1,number,percent})", amount, ratio);
  }

  // put literal braces in a MessageFormat
  // quote curly brackets in a message pattern
  // I get "can't parse argument number" when my text contains { and }
  void literalBraces(String value) {
    String message = MessageFormat.format("'{'{0}'}'", value);
  }

  // parse a string with MessageFormat
  // extract the placeholder values from a filled-in message
  // get the name back out of "Hello Bob!" given "Hello {0}!"
  void parseMessage(String pattern, String text) throws Exception {
    Object[] values = new MessageFormat(pattern).parse(text);
  }

  // count the arguments of a MessageFormat pattern
  // find how many placeholders a message expects
  // verify that a translation uses as many parameters as the original
  void countPlaceholders(String pattern) {
    int count = new MessageFormat(pattern).getFormatsByArgumentIndex().length;
  }

  // map number ranges to labels
  // pick text by thresholds with ChoiceFormat
  // scores from 0 are "low", from 50 "medium" and from 80 "high"
  void rangeLabel(double[] limits, String[] labels, double value) {
    String label = new ChoiceFormat(limits, labels).format(value);
  }

  // format a list for a locale
  // join items with the conjunction of a language using ListFormat
  // "A, B and C" must become "A, B und C" in German
  void formatList(List<String> items, Locale locale) {
    String text = ListFormat.getInstance(locale, ListFormat.Type.STANDARD, ListFormat.Style.FULL).format(items);
  }

  // join alternatives with or
  // localized disjunction of a list of choices
  // tell the user to pick "red, green, or blue"
  void formatAlternatives(List<String> choices, Locale locale) {
    String text = ListFormat.getInstance(locale, ListFormat.Type.OR, ListFormat.Style.FULL).format(choices);
  }

  // compare two strings by the rules of a language
  // order two words with a Collator
  // compareTo puts "Äpfel" after "Zebra"
  void collate(String first, String second, Locale locale) {
    int order = Collator.getInstance(locale).compare(first, second);
  }

  // sort objects by name with a Collator
  // order items by a text property in language-specific order
  // customers called Émile end up at the bottom of the list
  <T> void sortByCollatedKey(List<T> items, java.util.function.Function<T, String> name, Locale locale) {
    items.sort(Comparator.comparing(name, Collator.getInstance(locale)));
  }

  // make a Collator ignore case but not accents
  // set secondary strength for text comparison
  // "resume" should equal "RESUME" but differ from "résumé"
  void secondaryStrength(Collator collator) {
    collator.setStrength(Collator.SECONDARY);
  }

  // make a Collator treat composed and decomposed letters alike
  // turn on canonical decomposition for comparison
  // the same accented word sorts differently depending on how it was typed
  void decomposition(Collator collator) {
    collator.setDecomposition(Collator.CANONICAL_DECOMPOSITION);
  }

  // sort with a custom alphabet
  // define my own letter order with RuleBasedCollator
  // order words by rules such as "< c < b < a"
  void customCollation(List<String> words, String rules) throws Exception {
    words.sort(new RuleBasedCollator(rules));
  }

  // create an accent-insensitive set of strings
  // TreeSet with a primary-strength Collator
  // "cafe" and "Café" should count as one entry
  void accentInsensitiveSet(Locale locale) {
    Collator collator = Collator.getInstance(locale);
    collator.setStrength(Collator.PRIMARY);
    Set<String> words = new TreeSet<>(collator);
  }

  // split text into words with BreakIterator
  // locale-aware word segmentation
  // tokenize a language such as Thai that has no spaces
  void breakWords(String text, Locale locale) {
    BreakIterator iterator = BreakIterator.getWordInstance(locale);
    iterator.setText(text);
    List<String> words = new ArrayList<>();
    for (int start = iterator.first(), end = iterator.next(); end != BreakIterator.DONE; start = end, end = iterator.next()) {
      if (Character.isLetterOrDigit(text.codePointAt(start))) words.add(text.substring(start, end));
    }
  }

  // get the first sentence of a text
  // cut a paragraph at its first sentence boundary
  // use the opening statement of a description as its summary
  void firstSentence(String text, Locale locale) {
    BreakIterator iterator = BreakIterator.getSentenceInstance(locale);
    iterator.setText(text);
    String sentence = text.substring(0, Math.max(0, iterator.next())).trim();
  }

  // get the word at a position in text
  // find the word boundaries around an offset
  // select what is under the caret on a double click
  void wordAt(String text, int offset) {
    BreakIterator iterator = BreakIterator.getWordInstance();
    iterator.setText(text);
    int end = iterator.following(offset);
    String word = text.substring(iterator.previous(), end);
  }

  // split a string into grapheme clusters
  // list the visible characters with their combining marks
  // a family emoji should stay one element
  void graphemes(String text) {
    BreakIterator iterator = BreakIterator.getCharacterInstance();
    iterator.setText(text);
    List<String> graphemes = new ArrayList<>();
    for (int start = iterator.first(), end = iterator.next(); end != BreakIterator.DONE; start = end, end = iterator.next()) {
      graphemes.add(text.substring(start, end));
    }
  }

  // convert full-width characters to normal width
  // apply NFKC compatibility normalization
  // Japanese input gives "１２３" and ligatures that I need as plain letters and digits
  void nfkc(String text) {
    String normalized = Normalizer.normalize(text, Normalizer.Form.NFKC);
  }

  // decompose accented characters
  // normalize a string to NFD
  // separate é into an e and a combining mark
  void nfd(String text) {
    String decomposed = Normalizer.normalize(text, Normalizer.Form.NFD);
  }

  // compare strings after Unicode normalization
  // test two texts for canonical equivalence
  // a file name from macOS looks identical to mine but equals is false
  void equalsNormalized(String first, String second) {
    boolean same = Normalizer.normalize(first, Normalizer.Form.NFC).equals(Normalizer.normalize(second, Normalizer.Form.NFC));
  }

  // accent-insensitive search in a string
  // check for a substring while ignoring diacritics and case
  // typing "jose" should find "José"
  void containsIgnoringAccents(String text, String query) {
    String plainText = Normalizer.normalize(text, Normalizer.Form.NFD).replaceAll("\\p{M}", "").toLowerCase(Locale.ROOT);
    String plainQuery = Normalizer.normalize(query, Normalizer.Form.NFD).replaceAll("\\p{M}", "").toLowerCase(Locale.ROOT);
    boolean found = plainText.contains(plainQuery);
  }

  // check if a string has accented letters
  // detect diacritical marks in text
  // does this name contain é, ñ or ü?
  void hasAccents(String text) {
    boolean accented = Normalizer.normalize(text, Normalizer.Form.NFD).codePoints().anyMatch(c -> Character.getType(c) == Character.NON_SPACING_MARK);
  }

  // walk a string with a CharacterIterator
  // traverse text backwards using StringCharacterIterator
  // step from the last letter to the first with a cursor
  void characterIterator(String text) {
    CharacterIterator iterator = new StringCharacterIterator(text);
    for (char c = iterator.last(); c != CharacterIterator.DONE; c = iterator.previous()) {
      System.out.println(c);
    }
  }

  // get the position of a ParseException
  // find the offset at which parsing failed
  // point the user to the character that is wrong
  void errorOffset(ParseException exception) {
    int offset = exception.getErrorOffset();
  }

  // format a BigDecimal with thousands separators
  // write an exact amount with commas and two decimals using DecimalFormat
  // show the BigDecimal 1234567.5 as 1,234,567.50
  void groupedBigDecimal(BigDecimal amount) {
    String text = new DecimalFormat("#,##0.00", DecimalFormatSymbols.getInstance(Locale.US)).format(amount);
  }

  // format a number with a decimal comma
  // write a value the German way with two fraction digits
  // the export needs 1234,50 rather than 1234.50
  void decimalComma(double value) {
    String text = new DecimalFormat("0.00", DecimalFormatSymbols.getInstance(Locale.GERMANY)).format(value);
  }

  // format an amount in euros
  // write a price with the € sign after it, as in Germany
  // show 1234.5 as 1.234,50 €
  void euros(BigDecimal amount) {
    String text = NumberFormat.getCurrencyInstance(Locale.GERMANY).format(amount);
  }

  // format currency with its ISO code
  // use the double currency sign in a DecimalFormat pattern
  // show "USD 12.50" because $ is ambiguous
  void withIsoCode(BigDecimal amount, Currency currency) {
    DecimalFormat format = new DecimalFormat("¤¤ #,##0.00");
    format.setCurrency(currency);
    String text = format.format(amount);
  }

  // get the currency symbol of a locale
  // read the local money sign from DecimalFormatSymbols
  // should the price field be labelled with £, $ or €?
  void localCurrencySymbol(Locale locale) {
    String symbol = DecimalFormatSymbols.getInstance(locale).getCurrencySymbol();
  }

  // check if the currency symbol comes before the amount
  // inspect the prefix of a locale's money format
  // which side of my input field should the € sign go on?
  void symbolFirst(Locale locale) {
    boolean symbolFirst = !((DecimalFormat) NumberFormat.getCurrencyInstance(locale)).getPositivePrefix().isEmpty();
  }

  // find the countries that use a currency
  // list the ISO regions whose money is a given Currency
  // where do people pay in euros?
  void countriesUsing(Currency currency) {
    List<String> countries = Arrays.stream(Locale.getISOCountries()).filter(code -> currency.equals(Currency.getInstance(Locale.of("", code)))).collect(Collectors.toList());
  }

  // convert an amount to the minor units of its currency
  // shift money by the fraction digits of a Currency
  // the payment API wants 1999 for $19.99 but 500 for ¥500
  void minorUnits(BigDecimal amount, Currency currency) {
    long minorUnits = amount.movePointRight(currency.getDefaultFractionDigits()).longValueExact();
  }

  // always show the decimal point
  // make a DecimalFormat print the separator for whole numbers
  // the CNC machine needs "12." rather than "12"
  void alwaysSeparator(DecimalFormat format) {
    format.setDecimalSeparatorAlwaysShown(true);
  }

  // scale numbers while formatting
  // set the multiplier of a DecimalFormat
  // display the rate 0.0025 as 25 basis points
  void multiplier(DecimalFormat format, int multiplier) {
    format.setMultiplier(multiplier);
  }

  // avoid negative zero in formatted output
  // drop the minus sign when a value rounds to zero
  // -0.001 is displayed as "-0.00"
  void noNegativeZero(DecimalFormat format, double value) {
    String text = format.format(value).replaceFirst("^-(?=0(?:[.,]0*)?$)", "");
  }

  // find the fraction part in formatted output
  // locate a number field with FieldPosition
  // I want to draw the cents of a price in a smaller font
  void fractionPosition(NumberFormat format, double value) {
    FieldPosition position = new FieldPosition(NumberFormat.Field.FRACTION);
    String text = format.format(value, new StringBuffer(), position).toString();
    String fraction = text.substring(position.getBeginIndex(), position.getEndIndex());
  }

  // copy a NumberFormat
  // clone a formatter before changing its settings
  // adjusting the digits must not affect other users of the shared instance
  void copyFormat(NumberFormat format) {
    NumberFormat copy = (NumberFormat) format.clone();
  }

  // convert a number string from one locale to another
  // parse with one region's separators and format with a second
  // rewrite the French "1234,5" for American readers
  void relocalize(String text, Locale from, Locale to) throws Exception {
    String converted = NumberFormat.getInstance(to).format(NumberFormat.getInstance(from).parse(text));
  }

  // reuse a compiled MessageFormat
  // fill an existing message template with an array of arguments
  // format throws ClassCastException when I pass it a single value
  void reuseMessage(MessageFormat format, Object argument) {
    String message = format.format(new Object[] {argument});
  }

  // set a custom format for a MessageFormat argument
  // override how one placeholder is rendered
  // {1} should use my own DecimalFormat
  void argumentFormat(MessageFormat message, int argumentIndex, Format format) {
    message.setFormatByArgumentIndex(argumentIndex, format);
  }

  // validate a MessageFormat pattern
  // check a translated template for syntax errors
  // catch "Unmatched braces in the pattern" before release
  void validMessage(String pattern) {
    boolean valid;
    try {
      new MessageFormat(pattern);
      valid = true;
    } catch (IllegalArgumentException e) {
      valid = false;
    }
  }

  // find missing translations
  // list the keys of a base bundle that a translated properties file lacks
  // which messages have not been localized into French yet?
  void missingTranslations(ResourceBundle base, Properties translation) {
    Set<String> missing = new TreeSet<>(base.keySet());
    missing.removeAll(translation.stringPropertyNames());
  }

  // translate an enum with a resource bundle
  // look up the label of a constant by its type and name
  // show OrderStatus.SHIPPED in the user's language
  void enumLabel(ResourceBundle bundle, Enum<?> constant) {
    String label = bundle.getString(constant.getDeclaringClass().getSimpleName() + "." + constant.name());
  }

  // get an object from a resource bundle
  // read a localized value that is not a string
  // my ListResourceBundle holds icons and numbers too
  void bundleObject(ResourceBundle bundle, String key) {
    Object value = bundle.getObject(key);
  }

  // list the fallback locales of a resource bundle
  // get the candidate lookup order for a Locale
  // which properties files are tried for de_CH?
  void candidates(String baseName, Locale locale) {
    List<Locale> candidates = ResourceBundle.Control.getControl(ResourceBundle.Control.FORMAT_DEFAULT).getCandidateLocales(baseName, locale);
  }

  // drop the country from a locale
  // reduce a Locale to its language only
  // fall back from es_MX to plain es
  void languageOnly(Locale locale) {
    Locale language = Locale.of(locale.getLanguage());
  }

  // get the script of a locale
  // read the four-letter writing system code
  // is this Chinese tag Hans or Hant?
  void script(Locale locale) {
    String script = locale.getScript();
  }

  // read a Unicode extension of a locale
  // get a -u- keyword such as the calendar or numbering system
  // find "buddhist" in th-TH-u-ca-buddhist
  void unicodeExtension(Locale locale, String key) {
    String value = locale.getUnicodeLocaleType(key);
  }

  // find the locales of a country
  // list the available Locales for a region code
  // which languages does Java know for Switzerland?
  void localesOfCountry(String countryCode) {
    List<Locale> locales = Arrays.stream(Locale.getAvailableLocales()).filter(locale -> locale.getCountry().equals(countryCode)).collect(Collectors.toList());
  }

  // check if a locale is supported
  // test whether the JDK has data for a Locale
  // Locale.of accepts "xx" without complaint and I want to know if it is real
  void supportedLocale(Locale locale) {
    boolean supported = Arrays.asList(Locale.getAvailableLocales()).contains(locale);
  }

  // count the sentences in a text
  // tally sentence boundaries with BreakIterator
  // how many statements does this paragraph have, for a readability score?
  void countSentences(String text, Locale locale) {
    BreakIterator iterator = BreakIterator.getSentenceInstance(locale);
    iterator.setText(text);
    int sentences = 0;
    while (iterator.next() != BreakIterator.DONE) sentences++;
  }

  // check if an offset is at a word boundary
  // test a position in text with BreakIterator.isBoundary
  // would cutting here split a word in two?
  void atBoundary(String text, int offset) {
    BreakIterator iterator = BreakIterator.getWordInstance();
    iterator.setText(text);
    boolean boundary = iterator.isBoundary(offset);
  }

  // convert accented text to plain ASCII
  // transliterate with NFKD and drop whatever is left over
  // make "Crème brûlée™" safe for a system that only takes English letters
  void toAscii(String text) {
    String ascii = Normalizer.normalize(text, Normalizer.Form.NFKD).replaceAll("\\P{ASCII}", "");
  }
}
