package config

import (
	"cmp"

	"dshgen/generator/internal/spec"
)

// cardWording is what the card says of the settings that features add, beside their English descriptions.
var cardWording = map[string]struct{ label, labelZh, descriptionZh string }{
	"announce":             {"Tell the model about this plugin", "向模型介绍此插件", ""},
	"pythonPath":           {"Python interpreter", "Python 解释器", "运行脚本和创建环境所用的解释器。留空则在 PATH 中查找。"},
	"cacheRoot":            {"Cache folder", "缓存目录", "存放 Python 环境的目录。留空则使用 DSH 主目录下此插件的数据目录。"},
	"envDir":               {"Python environment folder", "Python 环境目录", "创建 Python 环境的位置。留空则使用缓存目录下的 venv。"},
	"scriptTimeoutMs":      {"Script time limit (ms)", "脚本时限（毫秒）", "调用未另行指定时，脚本最长可运行多久。"},
	"maxScriptOutputBytes": {"Script output kept (bytes)", "保留的脚本输出（字节）", "标准输出和标准错误各保留末尾多少字节。"},
	"mcpStartupWaitMs":     {"Wait for MCP servers (ms)", "等待 MCP 服务器（毫秒）", "DSH 启动时等待 MCP 服务器多久。较慢的服务器就绪后，其工具才会出现。"},
	"dataDir":              {"Server data folder", "服务器数据目录", "服务器保存数据的位置。留空则使用 DSH 主目录下 plugin-data 中的目录。"},
	"maxSessions":          {"Server processes at once", "服务器进程数上限", "最多允许多少个会话同时拥有服务器进程。"},
	"idleTimeoutMs":        {"Idle time limit (ms)", "空闲时限（毫秒）", "未被使用的服务器进程保留多久。"},
	"connectTimeoutMs":     {"Start time limit (ms)", "启动时限（毫秒）", "服务器进程最长可用多久启动。"},
	"toolCallTimeoutMs":    {"Tool call time limit (ms)", "工具调用时限（毫秒）", "服务器的一次工具调用最长可运行多久。"},
}

// worded adds the card's label and Chinese description to a feature's field, where it lacks them.
func worded(name string, field spec.ConfigField) spec.ConfigField {
	wording := cardWording[name]
	field.Label = cmp.Or(field.Label, spec.Localized{En: wording.label, Zh: wording.labelZh})
	field.Description.Zh = cmp.Or(field.Description.Zh, wording.descriptionZh)
	return field
}
