package promise

// Trial is a variable that gen verify sets. A project's port then shows its documents in any workspace, and runs none
// of its hooks and servers, which would act on the real project. No port asks the model for a hook, and loops are cut short.
const Trial = "GEN_VERIFY_TRIAL"
