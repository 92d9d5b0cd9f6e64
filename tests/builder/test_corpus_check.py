from ddasr_builder import corpus_check
from ddasr_builder.recipe import Recipe
from tests.conftest import JDK

TASKS = """class Tasks {
  // trim a string
  // remove the spaces around text
  // get rid of blanks at both ends
  void good(String text) {
    String trimmed = text.trim();
  }

  // strip text
  // Strip text!
  // cut the blanks off
  void repeated(String line) {
    String clean = line.trim();
  }

  // find a user
  // look a name up
  // query by name
  void unsafe(java.sql.Statement s, String name) throws Exception {
    s.executeQuery("SELECT * FROM users WHERE name = " + name);
  }

  // shout
  // say it loudly
  // make it upper case
  void invented(String text) {
    text.shout();
  }
}
"""


def test_each_kind_of_problem_is_reported_with_its_place(java, tmp_path):
    (tmp_path / "Tasks.java").write_text(TASKS)
    recipe = Recipe("java", tmp_path, tmp_path, jdk=JDK, tasks=tmp_path)
    count, problems = corpus_check.problems(recipe, java.catalog, [])
    assert count == 4
    assert problems[:4] == [
        "Tasks.java:12: strip text: it has fewer than 3 distinct phrasings",
        "Tasks.java:12: strip text: it has the same code as Tasks.java:5",
        "Tasks.java:19: find a user: it concatenates SQL",
        "Tasks.java:26: shout: it uses no API of the catalog",
    ]
    assert "cannot find symbol" in problems[4]
