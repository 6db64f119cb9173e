import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.util.*;
import java.util.regex.*;
import javax.lang.model.element.Modifier;
import javax.tools.*;

/** Prints what the files of its arguments define, as javac's parser sees it. One row each, with tabs between. */
public class JavaDefinitions extends TreePathScanner<Void, String> {
  private static final Set<String> FIXED =
      Set.of("", "<init>", "main", "equals", "hashCode", "toString", "clone", "serialVersionUID");

  private final Set<String> seen = new HashSet<>();
  private final SourcePositions positions;
  private final CompilationUnitTree unit;
  private final String text;

  private JavaDefinitions(SourcePositions positions, CompilationUnitTree unit, String text) {
    this.positions = positions;
    this.unit = unit;
    this.text = text;
  }

  public static void main(String[] files) throws Exception {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    var sources = compiler.getStandardFileManager(null, null, null).getJavaFileObjects(files);
    var task = (JavacTask) compiler.getTask(null, null, null, null, null, sources);
    for (CompilationUnitTree unit : task.parse()) {
      String text = unit.getSourceFile().getCharContent(true).toString();
      new JavaDefinitions(Trees.instance(task).getSourcePositions(), unit, text).scan(unit, "");
    }
  }

  @Override
  public Void visitClass(ClassTree tree, String outer) {
    return super.visitClass(tree, define(tree, tree.getSimpleName(), "type", tree.getModifiers(), outer));
  }

  @Override
  public Void visitMethod(MethodTree tree, String outer) {
    String kind = tree.getModifiers().getFlags().contains(Modifier.STATIC) ? "function" : "method";
    return super.visitMethod(tree, define(tree, tree.getName(), kind, tree.getReturnType(), outer));
  }

  @Override
  public Void visitVariable(VariableTree tree, String outer) {
    Tree parent = getCurrentPath().getParentPath().getLeaf();
    String kind = parent instanceof ClassTree ? "field" : parent instanceof MethodTree ? "parameter" : "local";
    return super.visitVariable(tree, define(tree, tree.getName(), kind, tree.getType(), outer));
  }

  /** The name is the first of its spelling after `before`. Gives the start of its children's name paths. */
  private String define(Tree tree, CharSequence name, String kind, Tree before, String outer) {
    long start = positions.getStartPosition(unit, tree);
    long from = before == null ? start : Math.max(start, positions.getEndPosition(unit, before));
    Matcher word = Pattern.compile("\\b" + Pattern.quote(name.toString()) + "\\b").matcher(text);
    if (!FIXED.contains(name.toString()) && from >= 0 && word.find((int) from)) {
      long line = unit.getLineMap().getLineNumber(word.start());
      long endLine = unit.getLineMap().getLineNumber(Math.max(word.start(), positions.getEndPosition(unit, tree)));
      String row = String.join("\t", name, kind, outer + name, unit.getSourceFile().getName(), line + "\t" + endLine);
      if (seen.add(row)) System.out.println(row);
    }
    return name.isEmpty() ? outer : outer + name + "/";
  }
}
