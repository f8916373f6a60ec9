"""What the standards and the makers of compilers say, and no header can show."""

ISO = """assert complex ctype errno fenv float inttypes iso646 limits locale math
setjmp signal stdalign stdarg stdatomic stdbit stdbool stdckdint stddef stdint stdio
stdlib stdnoreturn string tgmath threads time uchar wchar wctype""".split()
# Systems add types and macros to these, but no functions that the table lacks.
CLOSED = """assert ctype errno float inttypes iso646 limits setjmp stdalign stdarg
stdbit stdbool stdckdint stddef stdint stdnoreturn wctype""".split()
# With those that systems commonly add.
POSIX = """aio alloca arpa/inet byteswap dirent dlfcn endian err execinfo fcntl
features fnmatch ftw getopt glob grp iconv ifaddrs langinfo libgen malloc memory net/if
netdb netinet/in netinet/tcp paths poll pthread pwd regex sched search semaphore spawn
strings sys/cdefs sys/endian sys/epoll sys/errno sys/event sys/eventfd sys/fcntl
sys/file sys/ioctl sys/ipc sys/mman sys/msg sys/param sys/poll sys/random sys/resource
sys/select sys/sem sys/shm sys/signal sys/socket sys/stat sys/statvfs sys/sysmacros
sys/time sys/times sys/types sys/uio sys/un sys/utsname sys/wait sysexits syslog
TargetConditionals termios unistd utime wordexp""".split()

# What a header is meant to give.
EXPORTS = {
    "inttypes.h": "stdint.h",
    "tgmath.h": "math.h complex.h",
    "threads.h": "time.h",
    "cinttypes": "cstdint",
    "iostream": "istream ostream",
    "istream": "ios",
    "ostream": "ios",
    "ios": "iosfwd streambuf",
}
# What no implementation of a header can do without.
BRINGS = {
    "sstream": "istream ostream string",
    "fstream": "istream ostream",
    "system_error": "stdexcept",
    "bitset": "string iosfwd",
    "string": "iosfwd",
    "ranges": "iterator",
    "typeindex": "typeinfo",
}
CONTAINERS = """array deque forward_list list map set string unordered_map
unordered_set vector""".split()
# The same, where it is a few names and not a whole header.
ALSO = [
    (
        CONTAINERS + "algorithm atomic functional memory tuple utility ios".split(),
        "size_t ptrdiff_t ::size_t ::ptrdiff_t ::NULL",
    ),
    (
        CONTAINERS + "algorithm functional memory tuple".split(),
        "move forward swap pair",
    ),
    (CONTAINERS + ["algorithm"], "initializer_list"),
    (["map", "unordered_map", "vector", "string"], "make_pair"),
    (["stdexcept"], "exception"),
    (CONTAINERS, "begin end cbegin cend rbegin rend size empty data"),
    (["utility"], "initializer_list get tuple_size tuple_element"),
    (["array", "variant", "map", "unordered_map"], "get"),
    (["string", "memory", "unordered_map", "unordered_set"], "hash"),
    (["map", "set"], "less"),
    (["string", "vector"], "min max"),
    (["string", "vector", "memory"], "nothrow_t"),
    (["ios"], "locale"),
    (["string"], "basic_string_view string_view wstring_view"),
    (CONTAINERS[1:], "allocator"),
]
# Names that many headers overload for their own types, and their first homes.
HOMES = {
    "move": "utility",
    "swap": "utility",
    "hash": "functional",
    "get": "tuple",
    "tuple_size": "tuple",
    "tuple_size_v": "tuple",
    "tuple_element": "tuple",
    "tuple_element_t": "tuple",
    "ignore": "tuple",
    "getline": "string",
    "to_string": "string",
    "formatter": "format",
    "common_type": "type_traits",
    "basic_common_reference": "type_traits",
    "uses_allocator": "memory",
    "atomic": "atomic",
    "allocator": "memory",
    "char_traits": "string",
    "numeric_limits": "limits",
    "begin": "iterator",
    "end": "iterator",
    "iterator_traits": "iterator",
    "istreambuf_iterator": "iterator",
    "ostreambuf_iterator": "iterator",
    "make_error_code": "system_error",
    "make_error_condition": "system_error",
    "is_error_code_enum": "system_error",
    "is_error_condition_enum": "system_error",
    "print": "print",
    "println": "print",
    "vprint_unicode": "print",
    "vprint_nonunicode": "print",
    "erase": "",
    "erase_if": "",
    "literals": "string chrono string_view",
    "chrono": "chrono",
    "tm": "ctime",
}
# What these have of another header's names is for their own types.
SPECIALISTS = {"complex", "valarray", "locale", "stacktrace", "regex"}
CLASSIFIERS = """isalnum isalpha isblank iscntrl isdigit isgraph islower isprint ispunct
isspace isupper isxdigit tolower toupper"""
# Functions that are told from their namesakes by having one argument, or more.
BY_ARITY = {
    "algorithm": "move/2 remove/2",
    "cstdio": "remove/1",
    "locale": " ".join(name + "/2" for name in CLASSIFIERS.split()),
}
# Other meanings of a name, and overloads for types that other headers define.
OVERLOADS = {
    "cmath": "abs",
    "cstdlib": "abs div",
    "cinttypes": "abs div",
    "cstdio": "remove",
    "algorithm": "remove",
    "exception": "unexpected",
    "expected": "unexpected",
    "ostream": "print println",
    "locale": CLASSIFIERS,
}
# What libc++'s module leaves out, since it is old or new.
UNEXPORTED = {
    "algorithm": "random_shuffle",
    "complex": 'complex_literals literals operator""i operator""if operator""il',
    "exception": """get_unexpected set_unexpected uncaught_exception unexpected
    unexpected_handler""",
    "functional": """binary_function binary_negate bind1st bind2nd binder1st binder2nd
    const_mem_fun1_ref_t const_mem_fun1_t const_mem_fun_ref_t const_mem_fun_t
    copyable_function function_ref mem_fun mem_fun1_ref_t mem_fun1_t mem_fun_ref
    mem_fun_ref_t mem_fun_t not1 not2 pointer_to_binary_function
    pointer_to_unary_function ptr_fun unary_function unary_negate""",
    "memory": """auto_ptr get_temporary_buffer raw_storage_iterator
    return_temporary_buffer""",
    "ranges": "views",
    "type_traits": "is_literal_type is_literal_type_v result_of result_of_t",
}

# What the makers of compilers and libraries that cannot be read have documented.
PREDEFINED = """__BASE_FILE__ __COUNTER__ __DATE__ __FILE__ __FILE_NAME__ __FUNCDNAME__
__FUNCSIG__ __FUNCTION__ __INCLUDE_LEVEL__ __LINE__ __TIME__ __TIMESTAMP__
__has_attribute __has_builtin __has_c_attribute __has_cpp_attribute
__has_declspec_attribute __has_embed __has_extension __has_feature __has_include
__has_include_next __has_warning __is_identifier __STDC_NO_ATOMICS__ __STDC_NO_COMPLEX__
__STDC_NO_THREADS__ __STDC_NO_VLA__ __STDCPP_THREADS__ _CHAR_UNSIGNED
_CONTROL_FLOW_GUARD _CPPRTTI _CPPUNWIND _DEBUG _DLL _INTEGRAL_MAX_BITS _ISO_VOLATILE
_KERNEL_MODE _MANAGED _MSC_BUILD _MSC_EXTENSIONS _MSC_FULL_VER _MSC_VER _MSVC_LANG
_MSVC_TRADITIONAL _MT _M_AMD64 _M_ARM _M_ARM64 _M_ARM64EC _M_ARM_FP _M_CEE _M_CEE_PURE
_M_CEE_SAFE _M_FP_CONTRACT _M_FP_EXCEPT _M_FP_FAST _M_FP_PRECISE _M_FP_STRICT _M_IA64
_M_IX86 _M_IX86_FP _M_X64 _NATIVE_WCHAR_T_DEFINED _OPENMP _PREFAST_ _VC_NODEFAULTLIB
_WINRT_DLL __ATOM__ __CLR_VER __INTELLISENSE__ __MSVC_RUNTIME_CHECKS __cplusplus_cli
__cplusplus_winrt __BORLANDC__ __CUDACC__ __CUDA_ARCH__ __IBMC__ __IBMCPP__
__INTEL_COMPILER __NVCC__ __SUNPRO_C __SUNPRO_CC __TINYC__ __WATCOMC__ __hpux
__ARMCC_VERSION __BCPLUSPLUS__ __CC_ARM __CODEGEARC__ __COVERITY__ __DECC __DJGPP__
__DMC__ __EDG__ __EMX__ __HP_aCC __HP_cc __IAR_SYSTEMS_ICC__ __ICC __ICCARM__ __ICL
__INTEL_LLVM_COMPILER __LCC__ __MWERKS__ __NVCOMPILER __PGI __TI_COMPILER_VERSION__
__TURBOC__ __clang_analyzer__ __ghs__ __ibmxl__ __xlC__ __BEOS__ __MSDOS__ __OS2__
__OS400__ __QNX__ __QNXNTO__ __SYMBIAN32__ __VMS __XTENSA__ __alpha __alpha__ __osf__
__sgi"""
OPTIONS = """_ALL_SOURCE _CRTDBG_MAP_ALLOC _CRT_DECLARE_NONSTDC_NAMES _HAS_EXCEPTIONS
_HAS_ITERATOR_DEBUGGING _HAS_STD_BYTE _HPUX_SOURCE _ITERATOR_DEBUG_LEVEL _LARGE_FILES
_NETBSD_SOURCE _OPENBSD_SOURCE _POSIX_PTHREAD_SEMANTICS _SCL_SECURE_NO_WARNINGS
_SECURE_SCL __EXTENSIONS__ __STDC_CONSTANT_MACROS __STDC_FORMAT_MACROS
__STDC_LIMIT_MACROS FD_SETSIZE"""
