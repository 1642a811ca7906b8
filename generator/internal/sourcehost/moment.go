package sourcehost

// Moment is a point in DSH at which hooks run. Several of upstream's events may share one.
type Moment string

// The moments.
const (
	MomentStart            Moment = "start"
	MomentPrompt           Moment = "prompt"
	MomentBeforeTool       Moment = "beforeTool"
	MomentAfterTool        Moment = "afterTool"
	MomentResponse         Moment = "response"
	MomentStop             Moment = "stop"
	MomentSubagentStart    Moment = "subagentStart"
	MomentSubagentStop     Moment = "subagentStop"
	MomentExpansion        Moment = "expansion"
	MomentPermission       Moment = "permission"
	MomentNotification     Moment = "notification"
	MomentAfterBatch       Moment = "afterBatch"
	MomentBeforeCompaction Moment = "beforeCompaction"
	MomentAfterCompaction  Moment = "afterCompaction"
	MomentFailure          Moment = "failure"
	MomentEnd              Moment = "end"
)

// Guards reports whether a hook can refuse something at this moment.
func (m Moment) Guards() bool {
	return m == MomentBeforeTool || m == MomentPrompt || m == MomentExpansion || m == MomentPermission
}
