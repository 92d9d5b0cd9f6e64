"""The parameters and bodies of tasks that many tests insert."""

TRIM = "String text", "String trimmed = text.trim();"
READ = "Path path", "byte[] data = Files.readAllBytes(path);"
LIST = "", "List<String> names = new ArrayList<>();"
SLEEP = "", "Thread.sleep(1000);"
