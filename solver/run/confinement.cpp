#include "solver/run/confinement.hpp"

#include <fcntl.h>
#include <linux/filter.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <initializer_list>

namespace tilesmith::run {
namespace {

bool confine_by_landlock() {
    constexpr std::uint64_t writing = LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_REMOVE_DIR |
                                      LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_MAKE_CHAR |
                                      LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_MAKE_REG |
                                      LANDLOCK_ACCESS_FS_MAKE_SOCK | LANDLOCK_ACCESS_FS_MAKE_FIFO |
                                      LANDLOCK_ACCESS_FS_MAKE_BLOCK | LANDLOCK_ACCESS_FS_MAKE_SYM;
    const landlock_ruleset_attr handled{.handled_access_fs = writing};
    const auto rules = static_cast<int>(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0));
    if (rules < 0) return false;
    const auto allow = [&](const char* path, std::uint64_t access) {
        const landlock_path_beneath_attr rule{access, open(path, O_PATH)};
        syscall(SYS_landlock_add_rule, rules, LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
        close(rule.parent_fd);
    };
    allow(".", writing);
    allow("/dev/null", LANDLOCK_ACCESS_FS_WRITE_FILE);
    const bool is_confined = syscall(SYS_landlock_restrict_self, rules, 0) == 0;
    close(rules);
    return is_confined;
}

/// A seccomp filter that makes some system calls fail.
class CallFilter {
public:
    void refuse(std::initializer_list<long> calls) {
        for (const long call : calls) {
            skip_unless(call, 1);
            add(BPF_STMT(BPF_RET, refusal));
        }
    }

    /// For a call that takes the flags of open(2) as this argument.
    void refuse_opening_to_write(long call, int argument) {
        const auto flags = static_cast<std::uint32_t>(offsetof(seccomp_data, args) + argument * sizeof(std::uint64_t));
        skip_unless(call, 3);
        add(BPF_STMT(BPF_LD | BPF_W | BPF_ABS, flags));
        add(BPF_JUMP(BPF_JMP | BPF_JSET, O_WRONLY | O_RDWR | O_CREAT | O_TRUNC, 0, 1));
        add(BPF_STMT(BPF_RET, refusal));
    }

    bool install() {
        add(BPF_STMT(BPF_RET, SECCOMP_RET_ALLOW));
        const sock_fprog program{size_, steps_.data()};
        return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
    }

private:
    static constexpr std::uint32_t refusal = SECCOMP_RET_ERRNO | EACCES;

    void add(sock_filter step) { steps_[size_++] = step; }
    void skip_unless(long call, std::uint8_t steps) {
        add(BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)));
        add(BPF_JUMP(BPF_JMP | BPF_JEQ, static_cast<std::uint32_t>(call), 0, steps));
    }

    std::array<sock_filter, 128> steps_{};
    std::uint16_t size_ = 0;
};

}  // namespace

bool confine_writes() {
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0) return false;
    const bool has_landlock = confine_by_landlock();
    CallFilter filter;
    // Landlock does not cover these, or does so only in new kernels.
    filter.refuse({SYS_truncate, SYS_fchmodat, SYS_fchownat});
    if (!has_landlock) {
        filter.refuse({SYS_openat2, SYS_unlinkat, SYS_renameat, SYS_renameat2, SYS_mkdirat, SYS_mknodat, SYS_linkat,
                       SYS_symlinkat});
        filter.refuse_opening_to_write(SYS_openat, 2);
    }
#ifdef SYS_open  // Newer processors have only the calls above.
    filter.refuse({SYS_chmod, SYS_chown, SYS_lchown});
    if (!has_landlock) {
        filter.refuse({SYS_creat, SYS_unlink, SYS_rename, SYS_mkdir, SYS_rmdir, SYS_mknod, SYS_link, SYS_symlink});
        filter.refuse_opening_to_write(SYS_open, 1);
    }
#endif
    return filter.install();
}

}  // namespace tilesmith::run
