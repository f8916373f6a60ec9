// The edit behind `inclint cost --cut` with `--fix` or `--diff`.

#ifndef INCLINT_COST_CUTFIX_H
#define INCLINT_COST_CUTFIX_H

#include "Basic/Location.h"
#include "Cost/Cuts.h"
#include "Fix/Rewriter.h"
#include "Fix/Verifier.h"
#include "Project/ProjectVersion.h"

namespace inclint {

/// Makes the whole edit of \p Plan in \p Into, or none of it. Returns how many
/// files it changed; 0 after reporting why it could not.
size_t applyCut(const CutPlan &Plan, const ProjectVersion &State,
                Verifier &Judge, Rewriter &Into, Problems &Errors);

} // namespace inclint

#endif // INCLINT_COST_CUTFIX_H
