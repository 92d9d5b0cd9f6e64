import ast
import gc
import importlib
import importlib.metadata
import inspect
import keyword
import numbers
import pkgutil
import sys
import types
import weakref
from collections import Counter
from collections.abc import Callable, Hashable, Iterable

# get the type of a variable
# find out which class a value is
# what is Python's typeof
def type_of(value: object):
    cls = type(value)

# check if a value is a string
# test for str with isinstance
# did I get text or something else
def is_string(value: object):
    is_text = isinstance(value, str)

# check if a value is an integer
# test for int while excluding booleans
# isinstance(True, int) lets flags through
def is_integer(value: object):
    is_int = isinstance(value, int) and not isinstance(value, bool)

# check if a value is a number
# test for any numeric type with numbers.Number
# accept int, float and Decimal alike
def is_number(value: object):
    numeric = isinstance(value, numbers.Number)

# check if an object is iterable
# test whether a value can be looped over, strings aside
# 'int' object is not iterable, so how do I tell beforehand
def is_iterable(value: object):
    iterable = isinstance(value, Iterable) and not isinstance(value, (str, bytes))

# check if an object is hashable
# test whether a value's type supports hashing
# can I use this as a dict key
def is_hashable(value: object):
    hashable = isinstance(value, Hashable)

# check if an object is callable
# test whether a variable is a function or acts like one
# can I put parentheses after this value
def is_callable(value: object):
    can_call = callable(value)

# check if an object is a class
# tell a type from an instance with inspect.isclass
# issubclass() arg 1 must be a class
def is_class(value: object):
    is_type = inspect.isclass(value)

# check the exact type of an object
# compare classes without accepting subclasses
# isinstance is also True for derived types and I do not want that
def is_exact_type(value: object, cls: type):
    exact = type(value) is cls

# check if a function is a generator function
# detect yield-based functions with inspect
# will calling this give me a generator
def is_generator_function(func: Callable):
    yields = inspect.isgeneratorfunction(func)

# await a result only if it is awaitable
# support both sync and async callbacks with inspect.isawaitable
# my hook may or may not be a coroutine
async def maybe_await(callback: Callable):
    result = callback()
    if inspect.isawaitable(result):
        result = await result

# check if an object has an attribute
# test for a field by name with hasattr
# avoid AttributeError on objects that lack a property
def has_attribute(obj: object, name: str):
    present = hasattr(obj, name)

# set an attribute by name
# assign a field whose name is in a variable
# obj.name = value, but the name is a string
def set_attribute(obj: object, name: str, value: object):
    setattr(obj, name, value)

# delete an attribute by name
# remove a field from an instance with delattr
# get rid of a property I added to my object
def delete_attribute(obj: object, name: str):
    delattr(obj, name)

# call a method by name
# invoke a function of an object or module from a string
# the user typed "start" and I want to run obj.start()
def call_by_name(obj: object, name: str, args: tuple):
    result = getattr(obj, name)(*args)

# copy attributes from one object to another
# transfer all instance fields between objects
# fill my model with the values of another instance
def copy_attributes(source: object, target: object):
    vars(target).update(vars(source))

# print all attributes of an object
# dump an instance's fields and values
# I only see <Foo object at 0x...> and want what is inside
def print_attributes(obj: object):
    for name, value in vars(obj).items():
        print(f"{name} = {value!r}")

# compare two objects by their attributes
# test instances for equal fields without __eq__
# two objects with identical data are not ==
def same_attributes(first: object, second: object):
    same = type(first) is type(second) and vars(first) == vars(second)

# build a repr from an object's attributes
# format an instance as ClassName(field=value)
# I want a generic readable description for any of my classes
def generic_repr(obj: object):
    fields = ", ".join(f"{name}={value!r}" for name, value in vars(obj).items())
    text = f"{type(obj).__name__}({fields})"

# convert a list of objects to dicts
# turn each instance into its attribute dictionary
# my objects are not JSON serializable
def objects_to_dicts(objects: list):
    records = [vars(obj).copy() for obj in objects]

# list the methods of an object
# get the names of an instance's bound methods with inspect
# what can I call on this thing
def list_methods(obj: object):
    names = [name for name, _ in inspect.getmembers(obj, inspect.isroutine) if not name.startswith("_")]

# list the properties of a class
# find the attributes defined with @property
# vars() does not show my computed fields
def list_properties(cls: type):
    names = [name for name, member in inspect.getmembers(cls) if isinstance(member, property)]

# list the functions in a module
# get all the functions a module exposes with getmembers
# what helpers does this library file offer
def module_functions(module: types.ModuleType):
    functions = dict(inspect.getmembers(module, inspect.isfunction))

# get the constants of a module or class
# collect the uppercase attributes in a dict
# load every SETTING from my config module
def constants_of(namespace: object):
    constants = {name: value for name, value in vars(namespace).items() if name.isupper()}

# show the help for an object
# display the documentation of a function or module
# how do I read the docs from the interpreter
def show_help(obj: object):
    help(obj)

# get the memory address of an object
# show an object's identity in hex
# are these two variables pointing at one thing
def address_of(obj: object):
    address = hex(id(obj))

# get the hash of an object
# compute the built-in hash of a tuple of fields
# what should my __hash__ be based on
def hash_fields(fields: tuple):
    code = hash(fields)

# create a unique sentinel
# make a marker object distinct from None
# tell "not passed" apart from a real null argument
def sentinel():
    missing = object()

# get the fully qualified class name
# combine an object's module and type name
# I want "package.module.Class" for my logs
def qualified_name(obj: object):
    name = f"{type(obj).__module__}.{type(obj).__qualname__}"

# get the parent classes of a class
# list the method resolution order
# what does this type inherit from
def ancestors(cls: type):
    parents = inspect.getmro(cls)[1:]

# get the subclasses of a class
# list the direct children of a base type
# discover every plugin that extends my base
def subclasses(cls: type):
    children = sorted(cls.__subclasses__(), key=lambda child: child.__name__)

# find which class defines a method
# search the MRO for the owner of an attribute
# is this method overridden or inherited, and from where
def defining_class(cls: type, name: str):
    owner = next((base for base in cls.__mro__ if name in vars(base)), None)

# call the parent class's version of a method
# reach an overridden implementation with super
# run the base behaviour rather than the subclass's
def call_parent(obj: object, cls: type, name: str):
    result = getattr(super(cls, obj), name)()

# check if a class is abstract
# test for unimplemented abstract methods
# "Can't instantiate abstract class" when loading plugins
def is_abstract(cls: type):
    abstract = inspect.isabstract(cls)

# create a class dynamically
# build a type at run time from a name, base and attributes
# generate subclasses without a class statement
def make_class(name: str, base: type, attributes: dict[str, object]):
    cls = type(name, (base,), attributes)

# add a method to an instance
# bind a function to one object with MethodType
# my attached function does not receive self
def bind_method(obj: object, name: str, func: Callable):
    setattr(obj, name, types.MethodType(func, obj))

# add a property to a class at run time
# attach a computed attribute with property()
# give an existing class a new read-only field
def add_property(cls: type, name: str, getter: Callable):
    setattr(cls, name, property(getter))

# check if a variable is defined
# test whether a name exists in the local or global scope
# avoid NameError for something that may not be set yet
def is_defined(name: str):
    defined = name in locals() or name in globals()

# get a global variable by name
# look up a module-level object from a string
# I have the name of one of my functions as text
def global_by_name(name: str):
    value = globals()[name]

# check if a word is a Python keyword
# test for reserved names
# can I call my generated field "class"
def is_keyword(name: str):
    reserved = keyword.iskeyword(name)

# get the current function's name
# read the name of the running function from its frame
# put the enclosing def's name in a log line
def current_function():
    frame = inspect.currentframe()
    name = frame.f_code.co_name if frame else None

# get the current line number
# read the executing line from the frame
# is there a __LINE__ in Python
def current_line():
    frame = inspect.currentframe()
    line = frame.f_lineno if frame else None

# get the caller's file and line
# find where the current function was called from
# which piece of code invoked me
def caller_location():
    caller = inspect.stack()[1]
    location = f"{caller.filename}:{caller.lineno}"

# get a function's signature as text
# show the parameters and annotations of a callable
# how am I supposed to call this
def signature_text(func: Callable):
    text = str(inspect.signature(func))

# get a function's default arguments
# map parameter names to their default values
# what does this callable use when I omit an option
def default_arguments(func: Callable):
    defaults = {name: parameter.default for name, parameter in inspect.signature(func).parameters.items() if parameter.default is not parameter.empty}

# count a function's parameters
# get the arity of a callable
# how many arguments does this callback take
def arity(func: Callable):
    count = len(inspect.signature(func).parameters)

# check if a function accepts a parameter
# test for an argument name in a signature
# does this library version know the timeout option
def accepts(func: Callable, name: str):
    accepted = name in inspect.signature(func).parameters

# pass only the keyword arguments a function accepts
# filter a dict by a callable's signature before calling
# got an unexpected keyword argument from my config
def call_filtered(func: Callable, options: dict[str, object]):
    accepted = inspect.signature(func).parameters
    result = func(**{name: value for name, value in options.items() if name in accepted})

# get the original function behind decorators
# strip wrappers with inspect.unwrap
# test my function without its decorator
def undecorated(func: Callable):
    original = inspect.unwrap(func)

# find the file where a class or module is defined
# get the source path of an object with inspect
# where on disk is this imported library
def source_file(obj: type | types.ModuleType):
    path = inspect.getfile(obj)

# get the module an object comes from
# find where a function or class was defined with getmodule
# which package gave me this name
def module_of(obj: object):
    module = inspect.getmodule(obj)

# import a class from a dotted path
# resolve "package.module.Name" to the object
# my settings name the backend as a string
def import_object(path: str):
    module_name, _, name = path.rpartition(".")
    obj = getattr(importlib.import_module(module_name), name)

# import an optional dependency
# fall back to None when a module is missing
# my code should still work without that package
def optional_import(name: str):
    try:
        module = importlib.import_module(name)
    except ModuleNotFoundError:
        module = None

# import all modules in a package
# load every submodule so that plugins register
# pick up each file in my handlers folder automatically
def import_all(package: types.ModuleType):
    modules = [importlib.import_module(info.name) for info in pkgutil.iter_modules(package.__path__, package.__name__ + ".")]

# list the installed packages
# get every distribution and its version with importlib.metadata
# I want pip freeze from inside Python
def installed_packages():
    versions = {dist.name: dist.version for dist in importlib.metadata.distributions()}

# load plugins from entry points
# discover the objects that packages register under a group
# what replaces pkg_resources.iter_entry_points
def load_plugins(group: str):
    plugins = {entry.name: entry.load() for entry in importlib.metadata.entry_points(group=group)}

# get the dependencies of an installed package
# read a distribution's requirements from its metadata
# what does this library pull in
def requirements(package: str):
    required = importlib.metadata.requires(package) or []

# check Python code for syntax errors
# validate source text with ast.parse without running it
# is this generated snippet even valid
def syntax_ok(source: str):
    try:
        ast.parse(source)
        valid = True
    except SyntaxError:
        valid = False

# list the imports in Python source
# collect imported module names by walking the AST
# which libraries does this script depend on
def source_imports(source: str):
    modules = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            modules.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            modules.add(node.module)

# list the function calls in Python source
# find every Call node and its line in the AST
# what does this code invoke
def source_calls(source: str):
    calls = [(node.lineno, ast.unparse(node.func)) for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]

# list the variable names in an expression
# collect the Name nodes of parsed code
# which inputs does the formula "a * b + c" need
def expression_names(expression: str):
    names = {node.id for node in ast.walk(ast.parse(expression, mode="eval")) if isinstance(node, ast.Name)}

# get the source text of an AST node
# cut the original code of a node with get_source_segment
# unparse loses my comments and formatting
def node_source(source: str, node: ast.AST):
    segment = ast.get_source_segment(source, node)

# apply a NodeTransformer to source code
# rewrite an AST and turn it back into text
# run my automated refactoring on a snippet
def transform_source(source: str, transformer: ast.NodeTransformer):
    rewritten = ast.unparse(ast.fix_missing_locations(transformer.visit(ast.parse(source))))

# disable garbage collection temporarily
# pause the cyclic collector around a call
# GC pauses disturb my time-critical section
def without_gc(func: Callable):
    gc.disable()
    try:
        result = func()
    finally:
        gc.enable()

# count live objects by type
# tally what the garbage collector tracks
# what is filling up my memory
def live_objects(n: int):
    most_common = Counter(type(obj).__name__ for obj in gc.get_objects()).most_common(n)

# find all instances of a class
# scan gc.get_objects for a type
# are any of my Connection objects still alive
def instances_of(cls: type):
    instances = [obj for obj in gc.get_objects() if isinstance(obj, cls)]

# find what refers to an object
# list the referrers with the gc module
# why is this instance never freed
def referrers(obj: object):
    holders = gc.get_referrers(obj)

# get the deep memory size of an object
# add up getsizeof over everything a structure refers to
# sys.getsizeof ignores the contents of my nested dict
def deep_size(obj: object):
    seen, stack, size = set(), [obj], 0
    while stack:
        current = stack.pop()
        if id(current) not in seen and not isinstance(current, (type, types.ModuleType, types.FunctionType)):
            seen.add(id(current))
            size += sys.getsizeof(current)
            stack.extend(current.keys() if isinstance(current, dict) else ())
            stack.extend(gc.get_referents(current))

# create a cache that does not keep values alive
# make a WeakValueDictionary
# entries should vanish once nobody else uses the object
def weak_cache():
    cache = weakref.WeakValueDictionary()

# attach data to objects without keeping them alive
# make a WeakKeyDictionary
# my side table of per-instance metadata leaks memory
def weak_metadata():
    metadata = weakref.WeakKeyDictionary()

# track objects in a weak set
# hold listeners in a WeakSet
# subscribers should drop out when they are deleted
def weak_listeners(listeners: list):
    alive = weakref.WeakSet(listeners)

# run cleanup when an object is garbage collected
# register a callback with weakref.finalize
# I need something more reliable than __del__
def on_collect(obj: object, cleanup: Callable):
    finalizer = weakref.finalize(obj, cleanup)

# hold a bound method weakly
# reference a callback with WeakMethod
# my weakref to obj.method is dead straight away
def weak_callback(method: types.MethodType):
    reference = weakref.WeakMethod(method)

# break a reference cycle with a proxy
# point back to a parent using weakref.proxy
# child and parent keep each other in memory
def weak_parent(parent: object):
    proxy = weakref.proxy(parent)

# get the name of a function
# read a callable's __name__, even for a partial
# log which callback is about to run
def function_name(func: Callable):
    name = getattr(func, "__name__", repr(func))

# get the current function's arguments as a dict
# snapshot the local variables with locals()
# log every parameter I was called with
def local_variables():
    arguments = dict(locals())

# get the attributes of an object with __slots__
# read slot values into a dict
# vars() argument must have __dict__ attribute
def slot_values(obj: object):
    values = {name: getattr(obj, name) for name in getattr(obj, "__slots__", ()) if hasattr(obj, name)}

# create an instance from a class name
# look up a class in a module by string and construct it
# my config says "CsvExporter" and I need such an object
def instantiate(module: types.ModuleType, class_name: str, options: dict[str, object]):
    instance = getattr(module, class_name)(**options)

# get all subclasses recursively
# collect every descendant of a base class
# __subclasses__ misses the grandchildren
def all_subclasses(cls: type):
    found = set()
    stack = [cls]
    while stack:
        children = set(stack.pop().__subclasses__()) - found
        found |= children
        stack.extend(children)

# check if a function accepts **kwargs
# look for a VAR_KEYWORD parameter in a signature
# can I pass arbitrary options to this callable
def takes_kwargs(func: Callable):
    flexible = any(parameter.kind is parameter.VAR_KEYWORD for parameter in inspect.signature(func).parameters.values())

# get the variables captured by a closure
# read a function's nonlocals with getclosurevars
# which outer values does my lambda hold on to
def closure_variables(func: Callable):
    captured = inspect.getclosurevars(func).nonlocals

# check if a generator is exhausted
# read its state with getgeneratorstate
# has this generator already finished
def generator_finished(generator: types.GeneratorType):
    finished = inspect.getgeneratorstate(generator) == inspect.GEN_CLOSED
