#include "Basic/LLVM.h"
#include "Preprocess/Compiler.h"

namespace inclint {

/// From glibc, libstdc++, LLVM, GoogleTest, Abseil, Boost, {fmt} and xxHash.
static constexpr std::pair<const char *, const char *> Operands[] = {
    {"__building_module", "_Builtin_intrinsics _Builtin_stddef"},
    {"__has_attribute",
     "__alloc_align__ __always_inline__ __artificial__ __const__ "
     "__deprecated__ __format__ __format_arg__ __malloc__ __nonnull__ "
     "__nothrow__ __pure__ __returns_nonnull__ __unused__ __used__ "
     "__warn_unused_result__ acquired_after acquired_before aligned "
     "always_inline assert_exclusive_lock assert_shared_lock cold const "
     "deprecated diagnose_if disable_tail_calls enable_if "
     "exclusive_lock_function exclusive_locks_required "
     "exclusive_trylock_function fallthrough force_align_arg_pointer format "
     "guarded_by hot lifetimebound lock_returned lockable locks_excluded "
     "minsize no_profile_instrument_function no_sanitize no_sanitize_address "
     "no_sanitize_memory no_sanitize_thread no_sanitize_undefined "
     "no_thread_safety_analysis nodebug noescape noinline nonnull noreturn "
     "packed "
     "pt_guarded_by pure returns_nonnull scoped_lockable section "
     "shared_lock_function shared_locks_required shared_trylock_function "
     "target tls_model uninitialized unlock_function unused used visibility "
     "warn_unused_result weak"},
    {"__has_builtin",
     "__builtin_FILE __builtin_LINE __builtin_add_overflow "
     "__builtin_assume __builtin_assume_aligned __builtin_bit_cast "
     "__builtin_bitreverse16 "
     "__builtin_bitreverse32 __builtin_bitreverse64 __builtin_bitreverse8 "
     "__builtin_bswap16 __builtin_bswap32 __builtin_bswap64 __builtin_clz "
     "__builtin_clzg __builtin_clzll __builtin_clzs __builtin_constant_p "
     "__builtin_cpu_supports "
     "__builtin_ctz __builtin_ctzg __builtin_ctzll __builtin_ctzs "
     "__builtin_debugtrap __builtin_expect __builtin_fclose "
     "__builtin_frame_address __builtin_infer_alloc_token "
     "__builtin_is_constant_evaluated __builtin_is_corresponding_member "
     "__builtin_is_cpp_trivially_relocatable "
     "__builtin_is_pointer_interconvertible_with_class __builtin_launder "
     "__builtin_nan __builtin_nanf __builtin_object_size "
     "__builtin_operator_new __builtin_popcount __builtin_popcountl "
     "__builtin_popcountll __builtin_prefetch __builtin_rotateleft32 "
     "__builtin_rotateleft64 __builtin_source_location "
     "__builtin_sub_overflow __builtin_trap __builtin_unreachable __cpuid "
     "__cpuidex "
     "__has_unique_object_representations __is_aggregate "
     "__is_layout_compatible __is_pointer_interconvertible_base_of __is_same "
     "__is_trivially_relocatable __make_integer_seq __type_pack_element"},
    {"__has_cpp_attribute",
     "__no_unique_address__ clang::annotate clang::fallthrough "
     "clang::lifetime_capture_by clang::lifetime_capture_by_this "
     "clang::lifetimebound clang::no_sanitize clang::nomerge "
     "clang::reinitializes clang::require_constant_initialization "
     "clang::require_explicit_initialization clang::uninitialized "
     "clang::warn_unused_result clang::xray_always_instrument "
     "clang::xray_log_args deprecated fallthrough gnu::const gnu::fallthrough "
     "gnu::pure "
     "gnu::target gnu::uninitialized gnu::warn_unused gsl::Owner gsl::Pointer "
     "likely maybe_unused msvc::lifetimebound no_unique_address nodiscard "
     "noreturn unlikely"},
    {"__has_extension",
     "__attribute_deprecated_with_message__ c_generic_selections gnu_asm"},
    {"__has_feature",
     "address_sanitizer cxx_constexpr cxx_exceptions cxx_inline_namespaces "
     "cxx_noexcept cxx_override cxx_relaxed_constexpr cxx_rtti "
     "cxx_static_assert cxx_thread_local cxx_user_literals "
     "dataflow_sanitizer hwaddress_sanitizer leak_sanitizer memory_sanitizer "
     "modules nullability_on_classes thread_sanitizer"},
    {"__has_warning", "\"-Wzero-as-null-pointer-constant\""},
    {"__is_identifier", "__builtin_launder __has_unique_object_representations "
                        "__is_aggregate __is_same"},
};

ArrayRef<std::string> commonTests() {
  static const std::vector<std::string> All = [] {
    std::vector<std::string> Tests;
    for (auto [Test, Names] : Operands)
      for (StringRef Rest = Names; !Rest.empty(); Rest = Rest.split(' ').second)
        Tests.push_back(
            (Twine(Test) + "(" + Rest.split(' ').first + ")").str());
    return Tests;
  }();
  return All;
}

} // namespace inclint
