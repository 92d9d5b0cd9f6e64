import java.beans.*;
import java.lang.annotation.*;
import java.lang.invoke.*;
import java.lang.reflect.*;
import java.util.*;
import java.util.function.*;
import java.util.stream.*;

class ReflectiveMemberTasks {
  // get a field by name
  // look up a declared Field of a class
  // getField throws NoSuchFieldException for a private member
  void fieldByName(Class<?> type, String name) throws Exception {
    Field field = type.getDeclaredField(name);
  }

  // get the public fields of a class
  // list the accessible Field objects, inherited ones too
  // which variables does this type expose to everyone?
  void publicFields(Class<?> type) {
    Field[] fields = type.getFields();
  }

  // find a field in a class or its superclasses
  // search the hierarchy for a private Field by name
  // getDeclaredField cannot see a member of the parent class
  void findField(Class<?> type, String name) {
    Optional<Field> field = Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass).flatMap(c -> Arrays.stream(c.getDeclaredFields())).filter(f -> f.getName().equals(name)).findFirst();
  }

  // check if a class has a field
  // test for a declared variable by name without an exception
  // does this type define something called "id"?
  void hasField(Class<?> type, String name) {
    boolean present = Arrays.stream(type.getDeclaredFields()).anyMatch(field -> field.getName().equals(name));
  }

  // get the type of a field
  // find the declared Class of a member variable
  // is this Field a String or an int?
  void fieldType(Field field) {
    Class<?> type = field.getType();
  }

  // check if a field is a collection
  // test whether a Field's type is a List, Set or similar
  // my serializer has to treat multi-valued members specially
  void fieldIsCollection(Field field) {
    boolean collection = Collection.class.isAssignableFrom(field.getType());
  }

  // find the fields of a given type
  // filter the declared members by their Class
  // list all the String variables of an entity
  void fieldsOfType(Class<?> type, Class<?> fieldType) {
    List<Field> fields = Arrays.stream(type.getDeclaredFields()).filter(field -> fieldType.isAssignableFrom(field.getType())).collect(Collectors.toList());
  }

  // list the instance fields of a class
  // skip static and synthetic members when reflecting
  // $jacocoData and serialVersionUID show up among my fields
  void instanceFields(Class<?> type) {
    List<Field> fields = Arrays.stream(type.getDeclaredFields()).filter(field -> !field.isSynthetic() && !Modifier.isStatic(field.getModifiers())).collect(Collectors.toList());
  }

  // get all constants of a class
  // read the public static final fields into a map
  // list the names and values defined in my Constants class
  void constants(Class<?> type) throws Exception {
    Map<String, Object> constants = new LinkedHashMap<>();
    for (Field field : type.getFields()) {
      if (Modifier.isStatic(field.getModifiers()) && Modifier.isFinal(field.getModifiers())) constants.put(field.getName(), field.get(null));
    }
  }

  // get a public field value by name
  // read an object's variable dynamically from a string
  // like getattr in Python for a public member
  void publicFieldValue(Object object, String name) throws Exception {
    Object value = object.getClass().getField(name).get(object);
  }

  // set a static field by reflection
  // overwrite a private class variable
  // reset a singleton instance between tests
  void setStatic(Class<?> type, String name, Object value) throws Exception {
    Field field = type.getDeclaredField(name);
    field.setAccessible(true);
    field.set(null, value);
  }

  // make a private member accessible
  // suppress access checks on a Field, Method or Constructor
  // IllegalAccessException: cannot access a member with modifiers "private"
  void makeAccessible(AccessibleObject member) {
    member.setAccessible(true);
  }

  // try to make a member accessible without throwing
  // use trySetAccessible and get a boolean back
  // skip the JDK fields that raise InaccessibleObjectException
  void tryAccessible(AccessibleObject member) {
    boolean accessible = member.trySetAccessible();
  }

  // check if a member is accessible
  // ask whether reflection may use a Field on an object
  // isAccessible is deprecated, what replaces it?
  void canAccess(Field field, Object object) {
    boolean accessible = field.canAccess(object);
  }

  // copy all fields from one object to another
  // shallow-copy instance state by reflection
  // duplicate an entity without writing every setter call
  <T> void copyFields(T source, T target) throws Exception {
    for (Class<?> type = source.getClass(); type != Object.class; type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        if (Modifier.isStatic(field.getModifiers())) continue;
        field.setAccessible(true);
        field.set(target, field.get(source));
      }
    }
  }

  // populate an object from a map
  // set fields reflectively from names and values
  // turn a Map<String, Object> row into my POJO
  void populate(Object target, Map<String, Object> values) throws Exception {
    for (Map.Entry<String, Object> entry : values.entrySet()) {
      Field field = target.getClass().getDeclaredField(entry.getKey());
      field.setAccessible(true);
      field.set(target, entry.getValue());
    }
  }

  // find the null fields of an object
  // list the members that have no value by reflection
  // which properties of this DTO were never filled in?
  void nullFields(Object object) throws Exception {
    List<String> missing = new ArrayList<>();
    for (Field field : object.getClass().getDeclaredFields()) {
      field.setAccessible(true);
      if (field.get(object) == null) missing.add(field.getName());
    }
  }

  // find the fields that differ between two objects
  // diff two instances of a class by reflection
  // which attributes changed, for my audit log?
  <T> void changedFields(T before, T after) throws Exception {
    List<String> changed = new ArrayList<>();
    for (Field field : before.getClass().getDeclaredFields()) {
      field.setAccessible(true);
      if (!Objects.deepEquals(field.get(before), field.get(after))) changed.add(field.getName());
    }
  }

  // build a toString by reflection
  // describe an object with all its field names and values
  // printing my object only shows Foo@1b6d3586
  void reflectiveToString(Object object) throws Exception {
    StringJoiner joiner = new StringJoiner(", ", object.getClass().getSimpleName() + "[", "]");
    for (Field field : object.getClass().getDeclaredFields()) {
      if (!Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) joiner.add(field.getName() + "=" + field.get(object));
    }
    String description = joiner.toString();
  }

  // check if a member is public
  // test the visibility of a Method or Field
  // leave out everything that outside callers cannot see
  void isPublic(Member member) {
    boolean isPublic = Modifier.isPublic(member.getModifiers());
  }

  // check if a member is private
  // test a Field or Constructor for the private modifier
  // verify that a utility class hides its constructor
  void isPrivate(Member member) {
    boolean isPrivate = Modifier.isPrivate(member.getModifiers());
  }

  // check if a field is transient
  // detect members that are excluded from serialization
  // my mapper should skip variables marked transient
  void isTransient(Field field) {
    boolean isTransient = Modifier.isTransient(field.getModifiers());
  }

  // convert modifiers to a string
  // get the keywords of a member as text
  // getModifiers returns 25 and I want "public static final"
  void modifierText(Member member) {
    String modifiers = Modifier.toString(member.getModifiers());
  }

  // get the class that declares a method
  // find where in the hierarchy a member is defined
  // was this Method inherited, and from which type?
  void declaringClass(Method method) {
    Class<?> owner = method.getDeclaringClass();
  }

  // get a method by name and parameter types
  // look up a public Method of a class
  // I need a reference to one particular overload
  void methodByName(Class<?> type, String name, Class<?>[] parameterTypes) throws Exception {
    Method method = type.getMethod(name, parameterTypes);
  }

  // list the declared methods of a class
  // get a type's own methods including private ones
  // getMethods shows wait and notify but not my helpers
  void declaredMethods(Class<?> type) {
    Method[] methods = type.getDeclaredMethods();
  }

  // find a method by name only
  // get all overloads without knowing the parameter types
  // getMethod throws NoSuchMethodException unless I give the exact signature
  void overloads(Class<?> type, String name) {
    List<Method> overloads = Arrays.stream(type.getMethods()).filter(method -> method.getName().equals(name)).collect(Collectors.toList());
  }

  // check if a class has a method
  // test whether an object supports an operation by name
  // call a newer API only when it exists in this version
  void hasMethod(Class<?> type, String name) {
    boolean present = Arrays.stream(type.getMethods()).anyMatch(method -> method.getName().equals(name));
  }

  // invoke a Method with arguments
  // call a reflected method on a target object
  // I already have the Method and an Object[] of parameters
  void invoke(Method method, Object target, Object[] arguments) throws Exception {
    Object result = method.invoke(target, arguments);
  }

  // unwrap an InvocationTargetException
  // rethrow the real error from a reflective call
  // the exception my method threw is hidden inside a wrapper
  void unwrapInvocation(Method method, Object target) throws Exception {
    try {
      method.invoke(target);
    } catch (InvocationTargetException e) {
      if (e.getCause() instanceof Exception) throw (Exception) e.getCause();
      throw e;
    }
  }

  // list the getters of a class
  // find the no-argument get and is methods by reflection
  // which accessors can I call to export this object?
  void getters(Class<?> type) {
    List<Method> getters = Arrays.stream(type.getMethods()).filter(method -> method.getParameterCount() == 0 && method.getDeclaringClass() != Object.class && method.getName().matches("(get|is)[A-Z].*")).collect(Collectors.toList());
  }

  // check if a method returns void
  // test a Method for having no result
  // invoke gives null, is that because nothing is returned?
  void returnsVoid(Method method) {
    boolean isVoid = method.getReturnType() == void.class;
  }

  // get the generic return type of a method
  // read the type arguments of what a Method returns
  // find User in List<User> findAll()
  void genericReturn(Method method) {
    Type returnType = method.getGenericReturnType();
    Type[] arguments = returnType instanceof ParameterizedType ? ((ParameterizedType) returnType).getActualTypeArguments() : new Type[0];
  }

  // get the generic parameter types of a method
  // read the argument types with their type arguments intact
  // getParameterTypes erases List<String> to List
  void genericParameters(Method method) {
    Type[] types = method.getGenericParameterTypes();
  }

  // get the number of parameters of a method
  // arity of a Method or Constructor
  // how many arguments do I have to pass?
  void parameterCount(Executable method) {
    int count = method.getParameterCount();
  }

  // get the exceptions a method declares
  // read the throws clause by reflection
  // which checked errors can this Method raise?
  void exceptionTypes(Method method) {
    Class<?>[] exceptions = method.getExceptionTypes();
  }

  // get the signature of a method as a string
  // describe a Method with modifiers and generic types
  // print the full declaration in a diagnostic message
  void signature(Method method) {
    String signature = method.toGenericString();
  }

  // check if a method takes varargs
  // detect a variable-arity Method
  // was the last parameter declared with three dots?
  void isVarArgs(Method method) {
    boolean varargs = method.isVarArgs();
  }

  // check if a method is a default method
  // detect an interface Method that has a body
  // must implementers provide this operation themselves?
  void isDefault(Method method) {
    boolean isDefault = method.isDefault();
  }

  // filter out bridge methods
  // ignore compiler-generated duplicates when reflecting
  // compareTo appears twice in getDeclaredMethods
  void withoutBridges(Class<?> type) {
    List<Method> methods = Arrays.stream(type.getDeclaredMethods()).filter(method -> !method.isBridge() && !method.isSynthetic()).collect(Collectors.toList());
  }

  // check if a method is overridden
  // see whether a subclass redefines an inherited operation
  // does this class have its own toString or the one from the base?
  void overridden(Class<?> subclass, Method method) throws Exception {
    boolean overridden = subclass.getMethod(method.getName(), method.getParameterTypes()).getDeclaringClass() != method.getDeclaringClass();
  }

  // create an instance of a generic type
  // instantiate a Class<T> through its no-arg constructor
  // new T() does not compile and Class.newInstance is deprecated
  <T> void instantiate(Class<T> type) throws Exception {
    T instance = type.getDeclaredConstructor().newInstance();
  }

  // list the constructors of a class
  // get all Constructor objects whatever their visibility
  // in which ways can this type be created?
  void constructors(Class<?> type) {
    Constructor<?>[] constructors = type.getDeclaredConstructors();
  }

  // find the constructor with the most parameters
  // pick the greediest public Constructor
  // choose what to call in my small dependency injector
  void greediest(Class<?> type) {
    Constructor<?> constructor = Arrays.stream(type.getConstructors()).max(Comparator.comparingInt(Constructor::getParameterCount)).orElseThrow();
  }

  // instantiate an inner class by reflection
  // pass the outer object to a member class constructor
  // NoSuchMethodException for <init>() on a non-static nested type
  <T> void innerInstance(Class<T> innerType, Object outer) throws Exception {
    T inner = innerType.getDeclaredConstructor(innerType.getEnclosingClass()).newInstance(outer);
  }

  // create a record by reflection
  // call the canonical constructor with component values
  // my mapper cannot set the fields of a record
  <T extends Record> void newRecord(Class<T> type, Object[] values) throws Exception {
    Class<?>[] componentTypes = Arrays.stream(type.getRecordComponents()).map(RecordComponent::getType).toArray(Class<?>[]::new);
    T instance = type.getDeclaredConstructor(componentTypes).newInstance(values);
  }

  // get an annotation from a class
  // read a type-level annotation to access its values
  // what name was given in @Table on this entity?
  <A extends Annotation> void classAnnotation(Class<?> type, Class<A> annotationType) {
    Optional<A> annotation = Optional.ofNullable(type.getAnnotation(annotationType));
  }

  // list all annotations of an element
  // get everything a class, method or field is annotated with
  // which @ markers are visible here at run time?
  void allAnnotations(AnnotatedElement element) {
    Annotation[] annotations = element.getAnnotations();
  }

  // list annotations without inherited ones
  // get only what is declared directly on a class
  // markers from the superclass should not count
  void declaredAnnotations(Class<?> type) {
    Annotation[] annotations = type.getDeclaredAnnotations();
  }

  // find fields with an annotation
  // filter the members of a class by a marker
  // which variables are tagged @Inject?
  void annotatedFields(Class<?> type, Class<? extends Annotation> annotationType) {
    List<Field> fields = Arrays.stream(type.getDeclaredFields()).filter(field -> field.isAnnotationPresent(annotationType)).collect(Collectors.toList());
  }

  // invoke all methods with an annotation
  // run the marked callbacks of an object
  // call everything tagged @PostConstruct in my mini framework
  void invokeAnnotated(Object target, Class<? extends Annotation> annotationType) throws Exception {
    for (Method method : target.getClass().getMethods()) {
      if (method.isAnnotationPresent(annotationType)) method.invoke(target);
    }
  }

  // get the type of an annotation
  // find the interface behind an Annotation instance
  // getClass on my annotation returns $Proxy1
  void annotationType(Annotation annotation) {
    Class<? extends Annotation> type = annotation.annotationType();
  }

  // read an annotation attribute by name
  // get an element value without knowing the annotation's class
  // fetch "value" from any marker generically
  void attribute(Annotation annotation, String name) throws Exception {
    Object value = annotation.annotationType().getMethod(name).invoke(annotation);
  }

  // get the default value of an annotation attribute
  // read what an element falls back to when omitted
  // what is the timeout if the user does not specify it on the annotation?
  void attributeDefault(Class<? extends Annotation> annotationType, String name) throws Exception {
    Object value = annotationType.getMethod(name).getDefaultValue();
  }

  // check for a meta-annotation
  // test whether any annotation on an element is itself annotated
  // @Service should count as a @Component
  void metaAnnotation(AnnotatedElement element, Class<? extends Annotation> metaType) {
    boolean present = Arrays.stream(element.getAnnotations()).anyMatch(annotation -> annotation.annotationType().isAnnotationPresent(metaType));
  }

  // check if an annotation is retained at run time
  // inspect the Retention policy of an annotation type
  // getAnnotation returns null although the annotation is there in the source
  void runtimeRetention(Class<? extends Annotation> annotationType) {
    Retention retention = annotationType.getAnnotation(Retention.class);
    boolean visible = retention != null && retention.value() == RetentionPolicy.RUNTIME;
  }

  // find an annotation on a class or its superclasses
  // search up the hierarchy for a marker that is not @Inherited
  // a generated subclass hides the annotation of my class
  <A extends Annotation> void inheritedAnnotation(Class<?> type, Class<A> annotationType) {
    A annotation = null;
    for (Class<?> c = type; c != null && annotation == null; c = c.getSuperclass()) annotation = c.getDeclaredAnnotation(annotationType);
  }

  // get the type annotations of a field
  // read TYPE_USE markers through the AnnotatedType
  // @Nullable is missing from field.getAnnotations()
  void typeAnnotations(Field field) {
    Annotation[] annotations = field.getAnnotatedType().getAnnotations();
  }

  // check if an object is a dynamic proxy
  // detect an instance generated by java.lang.reflect.Proxy
  // the class name looks like jdk.proxy1.$Proxy12
  void isProxy(Object object) {
    boolean proxy = Proxy.isProxyClass(object.getClass());
  }

  // get the invocation handler of a proxy
  // find the object behind a dynamic proxy
  // who actually answers the calls on this $Proxy instance?
  void handlerOf(Object proxy) {
    InvocationHandler handler = Proxy.getInvocationHandler(proxy);
  }

  // implement an interface at run time
  // create a typed Proxy from an InvocationHandler
  // route every call on an interface to one function
  <T> void implement(Class<T> type, InvocationHandler handler) {
    T instance = type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
  }

  // call a default method from a proxy
  // run the interface's own body inside an InvocationHandler
  // method.invoke on the proxy recurses forever
  void invokeDefault(Object proxy, Method method, Object[] args) throws Throwable {
    Object result = InvocationHandler.invokeDefault(proxy, method, args);
  }

  // get a method handle for a static method
  // look up a class-level function with findStatic
  // a faster alternative to Method.invoke for a utility method
  void staticHandle(Class<?> type, String name, MethodType methodType) throws Exception {
    MethodHandle handle = MethodHandles.lookup().findStatic(type, name, methodType);
  }

  // get a method handle for a constructor
  // look up object creation with findConstructor
  // instantiate a class through java.lang.invoke
  void constructorHandle(Class<?> type, Class<?>[] parameterTypes) throws Exception {
    MethodHandle handle = MethodHandles.lookup().findConstructor(type, MethodType.methodType(void.class, parameterTypes));
  }

  // get a method handle that reads a field
  // look up a getter handle with findGetter
  // access a variable through java.lang.invoke rather than Field.get
  void getterHandle(Class<?> type, String name, Class<?> fieldType) throws Exception {
    MethodHandle getter = MethodHandles.lookup().findGetter(type, name, fieldType);
  }

  // convert a Method to a MethodHandle
  // unreflect a reflective method
  // I found the method by reflection and want to call it quickly many times
  void unreflect(Method method) throws Exception {
    MethodHandle handle = MethodHandles.lookup().unreflect(method);
  }

  // get a lookup with private access
  // use privateLookupIn to reach another class's hidden members
  // findVirtual fails with IllegalAccessException on a private method
  void privateLookup(Class<?> type) throws Exception {
    MethodHandles.Lookup lookup = MethodHandles.privateLookupIn(type, MethodHandles.lookup());
  }

  // create a MethodType
  // describe a signature by return and parameter classes
  // what do I pass as the third argument of findVirtual?
  void methodType(Class<?> returnType, List<Class<?>> parameterTypes) {
    MethodType type = MethodType.methodType(returnType, parameterTypes);
  }

  // invoke a method handle with a list of arguments
  // call a MethodHandle with automatic conversions
  // invokeExact throws WrongMethodTypeException
  void invokeHandle(MethodHandle handle, List<Object> arguments) throws Throwable {
    Object result = handle.invokeWithArguments(arguments);
  }

  // bind a method handle to an object
  // fix the receiver of a MethodHandle
  // store a callback that already knows its target instance
  void bind(MethodHandle handle, Object receiver) {
    MethodHandle bound = handle.bindTo(receiver);
  }

  // convert a method handle to a functional interface
  // wrap a MethodHandle as a single-method interface instance
  // pass a reflectively found method where a Runnable or Function is expected
  <T> void asInterface(Class<T> functionalInterface, MethodHandle handle) {
    T instance = MethodHandleProxies.asInterfaceInstance(functionalInterface, handle);
  }

  // get the getter and setter of a property
  // find the read and write methods with a PropertyDescriptor
  // I know the name "email" and need getEmail and setEmail
  void accessors(Class<?> type, String property) throws Exception {
    PropertyDescriptor descriptor = new PropertyDescriptor(property, type);
    Method getter = descriptor.getReadMethod();
    Method setter = descriptor.getWriteMethod();
  }

  // get the type of a bean property
  // find the Class of a JavaBean attribute by name
  // what do I have to convert this form value to before setting it?
  void propertyType(Class<?> type, String property) throws Exception {
    Class<?> propertyType = new PropertyDescriptor(property, type).getPropertyType();
  }

  // convert a bean to a map
  // read all getter values with Introspector
  // get a POJO's properties as name-value pairs without touching private fields
  void beanToMap(Object bean) throws Exception {
    Map<String, Object> values = new LinkedHashMap<>();
    for (PropertyDescriptor property : Introspector.getBeanInfo(bean.getClass(), Object.class).getPropertyDescriptors()) {
      if (property.getReadMethod() != null) values.put(property.getName(), property.getReadMethod().invoke(bean));
    }
  }

  // copy non-null properties between beans
  // merge the filled-in values of one JavaBean into another
  // apply a partial update without overwriting fields with null
  <T> void copyNonNull(T source, T target) throws Exception {
    for (PropertyDescriptor property : Introspector.getBeanInfo(source.getClass(), Object.class).getPropertyDescriptors()) {
      if (property.getReadMethod() == null || property.getWriteMethod() == null) continue;
      Object value = property.getReadMethod().invoke(source);
      if (value != null) property.getWriteMethod().invoke(target, value);
    }
  }

  // read a nested property by path
  // follow a dotted chain of bean getters
  // evaluate "customer.address.city" on an order
  void nestedProperty(Object bean, String path) throws Exception {
    Object value = bean;
    for (String name : path.split("\\.")) {
      if (value != null) value = new PropertyDescriptor(name, value.getClass(), "is" + Character.toUpperCase(name.charAt(0)) + name.substring(1), null).getReadMethod().invoke(value);
    }
  }

  // get the property name from a getter
  // strip get or is and decapitalize by JavaBeans rules
  // getFirstName should give firstName and getURL should give URL
  void propertyName(Method getter) {
    String name = Introspector.decapitalize(getter.getName().replaceFirst("^(get|is)", ""));
  }

  // convert a string to a type with a PropertyEditor
  // parse text into a primitive or enum chosen at run time
  // I have "42" and a Class and need the matching value
  void convertText(String text, Class<?> type) {
    PropertyEditor editor = Objects.requireNonNull(PropertyEditorManager.findEditor(type), type.getName());
    editor.setAsText(text);
    Object value = editor.getValue();
  }

  // add property change support to a bean
  // create the helper that manages PropertyChangeListeners
  // make my model observable now that Observable is deprecated
  void changeSupport(Object bean) {
    PropertyChangeSupport support = new PropertyChangeSupport(bean);
  }

  // listen for changes of a bean property
  // register a PropertyChangeListener for one name
  // react with the new value whenever "status" is updated
  void listen(PropertyChangeSupport support, String property, Consumer<Object> action) {
    support.addPropertyChangeListener(property, event -> action.accept(event.getNewValue()));
  }

  // remove a property change listener
  // unsubscribe an observer from a bean
  // a closed view keeps getting model updates
  void unlisten(PropertyChangeSupport support, PropertyChangeListener listener) {
    support.removePropertyChangeListener(listener);
  }

  // veto a property change
  // reject an invalid bean value with PropertyVetoException
  // let a listener stop an update before it happens
  void veto(VetoableChangeSupport support, Predicate<Object> valid) {
    support.addVetoableChangeListener(event -> {
      if (!valid.test(event.getNewValue())) throw new PropertyVetoException("Invalid " + event.getPropertyName(), event);
    });
  }

  // set a boolean field by reflection
  // write a primitive flag through a Field
  // switch on a debug variable that has no setter
  void booleanField(Field field, Object object, boolean value) throws Exception {
    field.setAccessible(true);
    field.setBoolean(object, value);
  }

  // print all fields of an object
  // dump each member name and value to the console
  // is there something like var_dump in Java?
  void dumpFields(Object object) throws Exception {
    for (Field field : object.getClass().getDeclaredFields()) {
      if (field.trySetAccessible()) System.out.println(field.getName() + " = " + field.get(object));
    }
  }

  // trim all string fields of an object
  // strip whitespace from every text member by reflection
  // clean up a submitted form bean without listing its properties
  void trimFields(Object object) throws Exception {
    for (Field field : object.getClass().getDeclaredFields()) {
      if (field.getType() != String.class || Modifier.isStatic(field.getModifiers()) || Modifier.isFinal(field.getModifiers())) continue;
      field.setAccessible(true);
      String value = (String) field.get(object);
      if (value != null) field.set(object, value.strip());
    }
  }

  // find the name of a constant from its value
  // reverse lookup among the static fields of a class
  // show "VARCHAR" instead of the code 12
  void constantName(Class<?> type, Object value) throws Exception {
    String name = null;
    for (Field field : type.getFields()) {
      if (name == null && Modifier.isStatic(field.getModifiers()) && value.equals(field.get(null))) name = field.getName();
    }
  }

  // inject a value into annotated fields
  // assign a dependency to each marked member of a matching type
  // write a tiny @Inject mechanism by hand
  void inject(Object target, Class<? extends Annotation> marker, Object dependency) throws Exception {
    for (Field field : target.getClass().getDeclaredFields()) {
      if (field.isAnnotationPresent(marker) && field.getType().isInstance(dependency)) {
        field.setAccessible(true);
        field.set(target, dependency);
      }
    }
  }

  // get the attributes of an annotation as a map
  // read every element name and value reflectively
  // log all the settings given on an arbitrary marker
  void annotationValues(Annotation annotation) throws Exception {
    Map<String, Object> values = new TreeMap<>();
    for (Method element : annotation.annotationType().getDeclaredMethods()) values.put(element.getName(), element.invoke(annotation));
  }

  // find the parameter that has an annotation
  // get the position of a marked method argument
  // which argument is tagged @UserId in my interceptor?
  void annotatedParameter(Method method, Class<? extends Annotation> annotationType) {
    Parameter[] parameters = method.getParameters();
    int index = IntStream.range(0, parameters.length).filter(i -> parameters[i].isAnnotationPresent(annotationType)).findFirst().orElse(-1);
  }

  // check if a method is deprecated
  // test an element for the Deprecated annotation at run time
  // warn when a plugin calls an obsolete operation
  void deprecated(Method method) {
    boolean deprecated = method.isAnnotationPresent(Deprecated.class);
  }

  // check if parameter names are available
  // detect whether code was compiled with -parameters
  // reflection gives me arg0 and arg1
  void namesPresent(Method method) {
    boolean available = Arrays.stream(method.getParameters()).allMatch(Parameter::isNamePresent);
  }

  // get the classes of an argument array
  // derive parameter types from the values to be passed
  // build the Class[] that getMethod needs from my Object[]
  void argumentTypes(Object[] arguments) {
    Class<?>[] types = Arrays.stream(arguments).map(Object::getClass).toArray(Class<?>[]::new);
  }

  // call a method with automatic overload matching
  // let java.beans.Expression resolve the signature from the arguments
  // getMethod fails because I pass an Integer and the parameter is int
  void expression(Object target, String methodName, Object[] arguments) throws Exception {
    Object result = new Expression(target, methodName, arguments).getValue();
  }

  // list the static methods of a class
  // filter the declared operations by the static modifier
  // register every function of a utility class in my script engine
  void staticMethods(Class<?> type) {
    List<Method> methods = Arrays.stream(type.getDeclaredMethods()).filter(method -> Modifier.isStatic(method.getModifiers())).collect(Collectors.toList());
  }

  // find a private method in a superclass
  // search the hierarchy for a declared Method by name
  // getDeclaredMethod does not look at the parent class
  void findMethod(Class<?> type, String name) {
    Optional<Method> method = Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass).flatMap(c -> Arrays.stream(c.getDeclaredMethods())).filter(m -> m.getName().equals(name)).findFirst();
  }

  // create a new instance of the same class as an object
  // instantiate whatever runtime type a value has
  // I need an empty sibling of this subclass without naming it
  void sameTypeInstance(Object prototype) throws Exception {
    Object instance = prototype.getClass().getDeclaredConstructor().newInstance();
  }

  // convert a string to a type through valueOf
  // call the static factory of a Class reflectively
  // parse a setting into Integer, Boolean or an enum without a switch
  <T> void viaValueOf(Class<T> type, String text) throws Exception {
    T value = type.cast(type.getMethod("valueOf", String.class).invoke(null, text));
  }

  // get a method handle that writes a field
  // look up a setter handle with findSetter
  // assign a variable through java.lang.invoke rather than Field.set
  void setterHandle(Class<?> type, String name, Class<?> fieldType) throws Exception {
    MethodHandle setter = MethodHandles.lookup().findSetter(type, name, fieldType);
  }

  // fix some arguments of a method handle
  // partial application with insertArguments
  // pre-fill the second parameter so that callers pass fewer values
  void partial(MethodHandle handle, int position, Object value) {
    MethodHandle partial = MethodHandles.insertArguments(handle, position, value);
  }

  // adapt a method handle to another signature
  // convert the types of a MethodHandle with asType
  // make a handle take and return Object so that invokeExact works generically
  void adapt(MethodHandle handle) {
    MethodHandle generic = handle.asType(handle.type().generic());
  }

  // get the JVM descriptor of a method
  // bytecode signature string of a Method
  // GetMethodID needs something like (ILjava/lang/String;)V
  void methodDescriptor(Method method) {
    String descriptor = MethodType.methodType(method.getReturnType(), method.getParameterTypes()).toMethodDescriptorString();
  }

  // list the writable properties of a bean
  // find the JavaBean attributes that have a setter
  // which names can my form binder assign?
  void writableProperties(Class<?> type) throws Exception {
    List<String> names = Arrays.stream(Introspector.getBeanInfo(type).getPropertyDescriptors()).filter(property -> property.getWriteMethod() != null).map(PropertyDescriptor::getName).collect(Collectors.toList());
  }

  // read the details of a property change event
  // get the name, old value and new value from a PropertyChangeEvent
  // what exactly changed when my listener is called?
  void changeDetails(PropertyChangeEvent event) {
    String property = event.getPropertyName();
    Object oldValue = event.getOldValue();
    Object newValue = event.getNewValue();
  }
}
