import java.io.*;
import java.lang.invoke.*;
import java.lang.reflect.*;
import java.net.*;
import java.nio.charset.*;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;

class ClassInspectionTasks {
  // get the runtime class of an object
  // find the actual type behind a reference
  // what is the Java equivalent of typeof?
  // Determining an object's actual type
  // equivalent of Python's type() or C# GetType
  void runtimeClass(Object object) {
    Class<?> type = object.getClass();
  }

  // get the canonical name of a class
  // type name as it is written in an import statement
  // getName shows Outer$Inner and I want Outer.Inner
  void canonicalName(Class<?> type) {
    String name = type.getCanonicalName();
  }

  // get a readable name for a type
  // describe an array or generic Type as source-like text
  // I see [Ljava.lang.String; instead of java.lang.String[]
  void typeName(Type type) {
    String name = type.getTypeName();
  }

  // get the current class in a static method
  // find the enclosing Class without naming it
  // getClass() cannot be used from a static context
  // getClass() cannot be referenced from a static context
  // Finding my own class from static code
  void currentClass() {
    Class<?> current = MethodHandles.lookup().lookupClass();
  }

  // check if two objects have the same class
  // compare exact runtime types
  // instanceof also accepts subclasses and I need an exact match
  void sameClass(Object first, Object second) {
    boolean same = first.getClass() == second.getClass();
  }

  // check if an object is an instance of a Class
  // dynamic instanceof with the type in a variable
  // the class to test against is only known at run time
  // instanceof with a Class variable
  // dynamic type test like Python's isinstance
  void isInstance(Class<?> type, Object object) {
    boolean matches = type.isInstance(object);
  }

  // cast an object using a Class
  // convert to a generic type without an unchecked warning
  // (T) value is not checked and I have the Class<T>
  <T> void cast(Class<T> type, Object object) {
    T value = type.cast(object);
  }

  // load a class as a subtype
  // get a Class<? extends Base> from a name with asSubclass
  // make sure the configured class really implements my interface
  <T> void loadSubtype(String className, Class<T> base) throws Exception {
    Class<? extends T> type = Class.forName(className).asSubclass(base);
  }

  // get the superclass of a class
  // find the direct parent type
  // what does this class extend?
  void superclass(Class<?> type) {
    Class<?> parent = type.getSuperclass();
  }

  // get all superclasses of a class
  // walk the inheritance chain up to Object
  // list every ancestor of a type
  void allSuperclasses(Class<?> type) {
    List<Class<?>> ancestors = new ArrayList<>();
    for (Class<?> parent = type.getSuperclass(); parent != null; parent = parent.getSuperclass()) ancestors.add(parent);
  }

  // get all interfaces including inherited ones
  // collect everything a class implements through its parents
  // getInterfaces only returns the directly declared ones
  void allInterfaces(Class<?> type) {
    Set<Class<?>> interfaces = new LinkedHashSet<>();
    Deque<Class<?>> pending = new ArrayDeque<>();
    for (Class<?> c = type; c != null; c = c.getSuperclass()) pending.add(c);
    while (!pending.isEmpty()) {
      for (Class<?> candidate : pending.poll().getInterfaces()) {
        if (interfaces.add(candidate)) pending.add(candidate);
      }
    }
  }

  // find the common superclass of two classes
  // nearest ancestor shared by two types
  // Integer and Double should give Number
  void commonSuperclass(Class<?> first, Class<?> second) {
    Class<?> common = first;
    while (common != null && !common.isAssignableFrom(second)) common = common.getSuperclass();
  }

  // check if a class is an interface
  // tell interfaces from ordinary classes by reflection
  // can this type be implemented by a dynamic proxy?
  void isInterface(Class<?> type) {
    boolean isInterface = type.isInterface();
  }

  // check if a class is an enum
  // detect enumeration types by reflection
  // my mapper must treat enum-typed fields differently
  void isEnum(Class<?> type) {
    boolean isEnum = type.isEnum();
  }

  // check if a class is a record
  // detect record types by reflection
  // should I use the canonical constructor or setters for this type?
  void isRecord(Class<?> type) {
    boolean isRecord = type.isRecord();
  }

  // check if a type is primitive
  // detect int, boolean and the like from a Class
  // can a field of this type hold null?
  void isPrimitive(Class<?> type) {
    boolean primitive = type.isPrimitive();
  }

  // check if a class is a primitive wrapper
  // detect Integer, Boolean and the other boxed types
  // isPrimitive is false for Long.class
  void isWrapper(Class<?> type) {
    boolean wrapper = MethodType.methodType(type).hasWrappers();
  }

  // get the wrapper class of a primitive type
  // map int.class to Integer.class
  // isInstance is always false when the parameter type is primitive
  void wrapperOf(Class<?> type) {
    Class<?> wrapper = MethodType.methodType(type).wrap().returnType();
  }

  // get the primitive type of a wrapper class
  // map Integer.class to int.class
  // getMethod cannot find a method because my argument types are boxed
  void primitiveOf(Class<?> type) {
    Class<?> primitive = MethodType.methodType(type).unwrap().returnType();
  }

  // get a primitive class by name
  // resolve "int" or "boolean" to its Class
  // Class.forName("int") throws ClassNotFoundException
  void primitiveByName(String name) {
    Class<?> type = Class.forPrimitiveName(name);
  }

  // get the default value of a type
  // zero, false or null for a given Class
  // what should my stub return for a primitive return type?
  void defaultValue(Class<?> type) {
    Object value = Array.get(Array.newInstance(type, 1), 0);
  }

  // check if an object is an array
  // detect arrays of any element type, primitives included
  // instanceof Object[] is false for an int[]
  // is this Object really an array
  // Detecting array types at runtime
  void isArray(Object object) {
    boolean array = object != null && object.getClass().isArray();
  }

  // get the element type of an array
  // find the component Class of an array object
  // is this an array of String or of int?
  void componentType(Object array) {
    Class<?> elementType = array.getClass().getComponentType();
  }

  // get the array class for an element type
  // derive String[].class from String.class
  // I have a Class<T> and need the Class of T[]
  void arrayType(Class<?> elementType) {
    Class<?> arrayType = elementType.arrayType();
  }

  // get an array element by reflection
  // read an index of an array that is typed as Object
  // I do not know whether it is an int[] or a String[]
  void arrayGet(Object array, int index) {
    Object element = Array.get(array, index);
  }

  // set an array element by reflection
  // write to an index of an array that is typed as Object
  // fill the result of Array.newInstance
  void arraySet(Object array, int index, Object value) {
    Array.set(array, index, value);
  }

  // convert an array of unknown type to a list
  // box the elements of any primitive or object array reflectively
  // I receive an Object that is some kind of array and want to loop over it
  void anyArrayToList(Object array) {
    List<Object> elements = IntStream.range(0, Array.getLength(array)).mapToObj(i -> Array.get(array, i)).collect(Collectors.toList());
  }

  // create a generic 2D array
  // allocate a matrix for a Class with Array.newInstance
  // new T[rows][columns] does not compile
  <T> void genericMatrix(Class<T> type, int rows, int columns) {
    @SuppressWarnings("unchecked")
    T[][] matrix = (T[][]) Array.newInstance(type, rows, columns);
  }

  // check if a class is anonymous
  // detect an unnamed inner class
  // getSimpleName returns an empty string for this object
  void isAnonymous(Class<?> type) {
    boolean anonymous = type.isAnonymousClass();
  }

  // check if a class is a non-static inner class
  // detect a member class that needs an outer instance
  // why does this nested type have a hidden constructor parameter?
  void isInner(Class<?> type) {
    boolean inner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
  }

  // get the outer class of a nested class
  // find the enclosing type
  // go from Map.Entry to Map
  void enclosing(Class<?> type) {
    Class<?> outer = type.getEnclosingClass();
  }

  // list the nested classes of a class
  // get the member types declared inside another
  // which inner classes and enums does this type define?
  void nested(Class<?> type) {
    Class<?>[] nested = type.getDeclaredClasses();
  }

  // check if a class is sealed
  // detect a type with a restricted set of subclasses
  // does this interface have a permits clause?
  void isSealed(Class<?> type) {
    boolean sealed = type.isSealed();
  }

  // check if a class is final
  // test the modifiers of a type for being non-extendable
  // can a mocking library subclass this?
  void isFinal(Class<?> type) {
    boolean isFinal = Modifier.isFinal(type.getModifiers());
  }

  // check if a class can be instantiated
  // test for a concrete type with a public no-arg constructor
  // avoid InstantiationException before calling newInstance
  void instantiable(Class<?> type) {
    boolean instantiable = !Modifier.isAbstract(type.getModifiers()) && Arrays.stream(type.getConstructors()).anyMatch(constructor -> constructor.getParameterCount() == 0);
  }

  // get the type parameters of a generic class
  // list the names of the declared type variables
  // Map should give K and V
  void typeParameters(Class<?> type) {
    List<String> names = Arrays.stream(type.getTypeParameters()).map(TypeVariable::getName).collect(Collectors.toList());
  }

  // get the type arguments of an implemented interface
  // find what a class passes to a generic interface
  // which event type does this Handler<OrderPlaced> implementation handle?
  void interfaceArguments(Class<?> type, Class<?> genericInterface) {
    Type[] arguments = {};
    for (Type candidate : type.getGenericInterfaces()) {
      if (candidate instanceof ParameterizedType && ((ParameterizedType) candidate).getRawType() == genericInterface) {
        arguments = ((ParameterizedType) candidate).getActualTypeArguments();
      }
    }
  }

  // get the raw class of a parameterized type
  // convert a reflective Type to a Class
  // ParameterizedTypeImpl cannot be cast to java.lang.Class
  void rawClass(Type type) {
    Class<?> raw = (Class<?>) (type instanceof ParameterizedType ? ((ParameterizedType) type).getRawType() : type);
  }

  // get the upper bound of a wildcard type
  // resolve ? extends X by reflection
  // I want Number out of List<? extends Number>
  void wildcardBound(WildcardType wildcard) {
    Type bound = wildcard.getUpperBounds()[0];
  }

  // get the bounds of a type variable
  // see what a generic parameter is required to extend
  // find Comparable in T extends Comparable<T>
  void variableBounds(TypeVariable<?> variable) {
    Type[] bounds = variable.getBounds();
  }

  // get the JVM descriptor of a class
  // bytecode signature string of a type
  // JNI wants Ljava/lang/String; for my class
  void descriptor(Class<?> type) {
    String descriptor = type.descriptorString();
  }

  // check if a class exists
  // test whether a type is on the classpath without initializing it
  // enable a feature only when an optional library is present
  // is a class available on the classpath
  // Probing for an optional library without ClassNotFoundException
  void classExists(String className, ClassLoader loader) {
    boolean present;
    try {
      Class.forName(className, false, loader);
      present = true;
    } catch (ClassNotFoundException e) {
      present = false;
    }
  }

  // force a class to initialize
  // run the static initializer of a type now
  // mentioning Foo.class does not trigger its static block
  void initialize(Class<?> type) throws Exception {
    Class.forName(type.getName(), true, type.getClassLoader());
  }

  // load a class with a class loader
  // resolve a type name through a specific loader
  // Class.forName cannot see my plugin's classes
  void loadWith(ClassLoader loader, String className) throws Exception {
    Class<?> type = loader.loadClass(className);
  }

  // get the class loader of a class
  // find which loader defined a type
  // Foo cannot be cast to Foo, were they loaded by different loaders?
  void loaderOf(Class<?> type) {
    ClassLoader loader = type.getClassLoader();
  }

  // get the context class loader
  // find the loader attached to the current thread
  // library code needs to see the web application's classes
  void contextLoader() {
    ClassLoader loader = Thread.currentThread().getContextClassLoader();
  }

  // run code with another context class loader
  // swap the thread's loader temporarily and restore it
  // a framework inside my plugin looks up classes in the wrong place
  void withContextLoader(ClassLoader loader, Runnable action) {
    Thread thread = Thread.currentThread();
    ClassLoader original = thread.getContextClassLoader();
    thread.setContextClassLoader(loader);
    try {
      action.run();
    } finally {
      thread.setContextClassLoader(original);
    }
  }

  // get the system class loader
  // find the loader of the application classpath
  // which loader started my main class?
  void systemLoader() {
    ClassLoader loader = ClassLoader.getSystemClassLoader();
  }

  // list the class loader hierarchy
  // follow the parents of a loader to the top
  // debug which loaders a lookup is delegated to
  void loaderChain(ClassLoader loader) {
    List<ClassLoader> chain = Stream.iterate(loader, Objects::nonNull, ClassLoader::getParent).collect(Collectors.toList());
  }

  // create a class loader for several jars
  // build a URLClassLoader from a list of paths
  // add libraries at run time that were not on the classpath
  void loaderForJars(List<Path> jars, ClassLoader parent) throws Exception {
    URL[] urls = new URL[jars.size()];
    for (int i = 0; i < urls.length; i++) urls[i] = jars.get(i).toUri().toURL();
    URLClassLoader loader = new URLClassLoader(urls, parent);
  }

  // list the URLs of a URLClassLoader
  // get the search path of a loader
  // which jars does my plugin loader look in?
  void loaderUrls(URLClassLoader loader) {
    URL[] urls = loader.getURLs();
  }

  // define a class from bytes
  // load generated bytecode into the current package with a Lookup
  // I have the contents of a .class file in a byte[]
  void defineClass(byte[] bytecode) throws Exception {
    Class<?> type = MethodHandles.lookup().defineClass(bytecode);
  }

  // find which jar a class was loaded from
  // get the URL of the .class file of a type
  // NoSuchMethodError makes me suspect the wrong library version is in use
  void classLocation(Class<?> type) {
    URL location = type.getResource("/" + type.getName().replace('.', '/') + ".class");
  }

  // get the bytecode of a class
  // read the .class file of a loaded type into a byte array
  // feed one of my own classes to a bytecode analyzer
  void bytecode(Class<?> type) throws Exception {
    byte[] bytecode;
    try (InputStream in = type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
      bytecode = Objects.requireNonNull(in, type.getName()).readAllBytes();
    }
  }

  // list the classes in a package
  // scan a compiled package directory for class names
  // reflection has no way to enumerate the types under com.example
  // Scanning a package for all its classes
  // find every type under a package name at runtime
  void classesInPackage(ClassLoader loader, String packageName) throws Exception {
    URL url = Objects.requireNonNull(loader.getResource(packageName.replace('.', '/')), packageName);
    List<String> classNames;
    try (Stream<Path> files = Files.list(Path.of(url.toURI()))) {
      classNames = files.map(file -> file.getFileName().toString()).filter(name -> name.endsWith(".class")).map(name -> packageName + "." + name.substring(0, name.length() - 6)).collect(Collectors.toList());
    }
  }

  // open a classpath resource as a stream
  // get an InputStream for a file in src/main/resources
  // my file is found in the IDE but not once it is packaged in the jar
  // getResourceAsStream usage
  // InputStream for a file packed in the jar
  void resourceStream(String name) {
    InputStream in = Thread.currentThread().getContextClassLoader().getResourceAsStream(name);
  }

  // open a resource next to a class
  // load a file from the same package with a relative name
  // the template sits beside my class rather than at the classpath root
  void relativeResource(Class<?> type, String name) {
    InputStream in = type.getResourceAsStream(name);
  }

  // check if a classpath resource exists
  // test whether a bundled file can be found
  // getResourceAsStream returns null and I want to know beforehand
  void resourceExists(ClassLoader loader, String name) {
    boolean exists = loader.getResource(name) != null;
  }

  // read a classpath resource as bytes
  // load a bundled binary file into a byte array
  // get the raw contents of an image packaged in my jar
  void resourceBytes(ClassLoader loader, String name) throws Exception {
    byte[] bytes;
    try (InputStream in = loader.getResourceAsStream(name)) {
      if (in == null) throw new FileNotFoundException(name);
      bytes = in.readAllBytes();
    }
  }

  // read the lines of a classpath resource
  // load a bundled text file into a list of strings
  // Files.readAllLines fails for a word list inside the jar
  void resourceLines(ClassLoader loader, String name) throws Exception {
    List<String> lines;
    try (BufferedReader reader = new BufferedReader(new InputStreamReader(Objects.requireNonNull(loader.getResourceAsStream(name), name), StandardCharsets.UTF_8))) {
      lines = reader.lines().collect(Collectors.toList());
    }
  }

  // get a system resource URL
  // look up a classpath file statically through ClassLoader
  // locate a bundled file from main without an instance or class literal
  void systemResource(String name) {
    URL url = ClassLoader.getSystemResource(name);
  }

  // check if the code is running from a jar
  // detect packaged versus exploded classes by the resource protocol
  // behave differently in the IDE and in the built application
  void runningFromJar(Class<?> type) {
    URL url = type.getResource("/" + type.getName().replace('.', '/') + ".class");
    boolean inJar = url != null && "jar".equals(url.getProtocol());
  }

  // load all implementations of a service
  // instantiate every provider registered with ServiceLoader
  // discover the plugins listed under META-INF/services
  <T> void allServices(Class<T> service, ClassLoader loader) {
    List<T> providers = new ArrayList<>();
    ServiceLoader.load(service, loader).forEach(providers::add);
  }

  // list service provider classes without creating them
  // inspect the implementation types known to ServiceLoader
  // see which plugins are available before instantiating any
  <T> void serviceTypes(Class<T> service) {
    List<Class<? extends T>> types = ServiceLoader.load(service).stream().map(ServiceLoader.Provider::type).collect(Collectors.toList());
  }

  // check if a package is open for reflection
  // test whether a module allows deep access to a class
  // will setAccessible throw InaccessibleObjectException here?
  void packageOpen(Class<?> target, Class<?> caller) {
    boolean open = target.getModule().isOpen(target.getPackageName(), caller.getModule());
  }

  // list the loaded modules
  // get the names of the modules in the boot layer
  // is java.sql part of this trimmed runtime?
  void modules() {
    Set<String> names = ModuleLayer.boot().modules().stream().map(Module::getName).collect(Collectors.toCollection(TreeSet::new));
  }

  // cache a value per class
  // memoize reflection results with ClassValue
  // a static Map keyed by Class leaks class loaders
  void classValue() {
    ClassValue<Field[]> fieldCache = new ClassValue<>() {
      @Override
      protected Field[] computeValue(Class<?> type) {
        return type.getDeclaredFields();
      }
    };
  }

  // get the class name of a value that may be null
  // null-safe type name for a diagnostic message
  // getClass crashes while I am reporting an unexpected null
  void nullSafeName(Object value) {
    String name = value == null ? "null" : value.getClass().getName();
  }

  // print the type of a variable
  // show the runtime class of a value on the console
  // what kind of object did this method really return?
  // Displaying what data type a value is
  // print typeof a variable
  void printType(Object value) {
    System.out.println(value.getClass().getName());
  }

  // check if a class is a numeric type
  // test a Class for being a Number or a primitive number
  // right-align the column when the field is int, Long or BigDecimal
  void numericType(Class<?> type) {
    boolean numeric = Number.class.isAssignableFrom(MethodType.methodType(type).wrap().returnType());
  }

  // check if a class is an annotation
  // detect an @interface type by reflection
  // skip marker types while scanning a package
  void isAnnotation(Class<?> type) {
    boolean annotation = type.isAnnotation();
  }

  // check if a class belongs to the JDK
  // detect platform types by their class loader
  // stop recursing into fields once I reach String or ArrayList
  void jdkClass(Class<?> type) {
    ClassLoader loader = type.getClassLoader();
    boolean jdk = loader == null || loader == ClassLoader.getPlatformClassLoader();
  }

  // count the dimensions of an array type
  // find how deeply an array class is nested
  // int[][][] should give 3
  void dimensions(Class<?> type) {
    int dimensions = 0;
    for (Class<?> c = type; c.isArray(); c = c.getComponentType()) dimensions++;
  }

  // copy an array of unknown type
  // duplicate a primitive or object array held as Object
  // I cannot call clone because I do not know the element type
  void copyAnyArray(Object array) {
    int length = Array.getLength(array);
    Object copy = Array.newInstance(array.getClass().getComponentType(), length);
    System.arraycopy(array, 0, copy, 0, length);
  }

  // get the method that encloses a local class
  // find where an anonymous class was declared
  // which function created this Foo$1 listener?
  void enclosingMethod(Class<?> type) {
    Method method = type.getEnclosingMethod();
  }

  // get the class file version of a class
  // read the major version number from its bytecode header
  // UnsupportedClassVersionError, which Java was this compiled for?
  void classVersion(Path classFile) throws Exception {
    int javaVersion = java.nio.ByteBuffer.wrap(Files.readAllBytes(classFile)).getShort(6) - 44;
  }

  // convert a class file path to a class name
  // turn a jar entry name into a binary name for Class.forName
  // "com/example/Foo.class" should become "com.example.Foo"
  void entryToClassName(String entryName) {
    String className = entryName.replaceFirst("\\.class$", "").replace('/', '.');
  }

  // get the classpath root directory
  // locate the folder that compiled classes and resources are served from
  // where is target/classes at run time?
  void classpathRoot(Class<?> type) {
    URL root = type.getResource("/");
  }

  // read a resource from a named module
  // open a bundled file through its Module
  // the class loader returns null for my resource since I added module-info
  void moduleResource(Module module, String name) throws Exception {
    byte[] bytes;
    try (InputStream in = Objects.requireNonNull(module.getResourceAsStream(name), name)) {
      bytes = in.readAllBytes();
    }
  }

  // get an annotation of a package
  // read a marker declared in package-info.java
  // find the settings that apply to all classes next to this one
  <A extends java.lang.annotation.Annotation> void packageAnnotation(Class<?> type, Class<A> annotationType) {
    A annotation = type.getPackage().getAnnotation(annotationType);
  }

  // check if assertions are enabled for a class
  // ask whether assert statements will run
  // was the JVM started with -ea?
  void assertionsEnabled(Class<?> type) {
    boolean enabled = type.desiredAssertionStatus();
  }

  // check if an interface is functional
  // test for exactly one abstract method apart from those of Object
  // can a lambda implement this type?
  void functional(Class<?> type) {
    boolean functional = type.isInterface() && Arrays.stream(type.getMethods()).filter(method -> Modifier.isAbstract(method.getModifiers())).filter(method -> Arrays.stream(Object.class.getMethods()).noneMatch(own -> own.getName().equals(method.getName()) && Arrays.equals(own.getParameterTypes(), method.getParameterTypes()))).count() == 1;
  }
}
