import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.tools.ToolProvider;

/** Prints each call that javac resolves: its file, the offset of its end, and its API. */
class Calls {
  public static void main(String[] args) throws IOException {
    var compiler = ToolProvider.getSystemJavaCompiler();
    var files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
    var options = List.of("-proc:none", "-nowarn", "-cp", args[0]);
    var sources = files.getJavaFileObjectsFromStrings(List.of(args).subList(1, args.length));
    var task = (JavacTask) compiler.getTask(null, files, null, options, null, sources);
    var units = task.parse();
    task.analyze();
    for (var unit : units) {
      new Printer(Trees.instance(task), unit).scan(unit, null);
    }
  }

  static class Printer extends TreePathScanner<Void, Void> {
    private final Trees trees;
    private final CompilationUnitTree unit;

    Printer(Trees trees, CompilationUnitTree unit) {
      this.trees = trees;
      this.unit = unit;
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Void unused) {
      print(call);
      return super.visitMethodInvocation(call, unused);
    }

    @Override
    public Void visitNewClass(NewClassTree call, Void unused) {
      print(call);
      return super.visitNewClass(call, unused);
    }

    @Override
    public Void visitMemberReference(MemberReferenceTree call, Void unused) {
      print(call);
      return super.visitMemberReference(call, unused);
    }

    /** Calls that the compiler adds have no end, and those of the file's own code are no APIs. */
    private void print(Tree call) {
      long end = trees.getSourcePositions().getEndPosition(unit, call);
      if (end >= 0
          && trees.getElement(getCurrentPath()) instanceof ExecutableElement method
          && method.getEnclosingElement() instanceof TypeElement owner
          && trees.getTree(owner) == null) {
        Path file = Path.of(unit.getSourceFile().toUri()).getFileName();
        System.out.println(file + " " + end + " " + owner + "." + method.getSimpleName());
      }
    }
  }
}
