package altool

import (
	"context"
	"fmt"
	"os"
	"regexp"
	"strings"
)

// Synchronize is the schema mode that keeps all data.
const Synchronize = "Synchronize"

// SchemaModes are all the modes. The others can drop data.
var SchemaModes = []string{Synchronize, "ForceSync", "Recreate"}

// Publish sends a package to a target's development endpoint, once.
func (t *Tool) Publish(ctx context.Context, file string, target Target, schemaMode string) error {
	log, err := t.run(ctx, nil, append([]string{"publishapp", file, "--schemaupdatemode", schemaMode}, target.flags()...)...)
	if err != nil {
		return t.failure(ctx, log, explain(log.String(), target), "publishapp")
	}
	return nil
}

var serverMessage = regexp.MustCompile(`(?s)Reason: *(\S.*?)\s*(\nPublish failed:|$)`)

// fixes pairs words in a refusal with what usually mends it. The first match wins.
var fixes = []struct {
	words *regexp.Regexp
	fix   string
}{
	{
		regexp.MustCompile(`(?i)newer version|higher version|downgrad`),
		"Raise the version in al/app/app.json, or remove the newer one in Extension Management.",
	},
	{
		regexp.MustCompile(`(?i)scope|already deployed|per-tenant (application|extension)`),
		"It was installed another way, such as from the admin center. Update it that way, or uninstall and unpublish it there first.",
	},
	{
		regexp.MustCompile(`(?i)removing (fields|tables)|changing the data type|reducing the length|forcesync|synchroniz`),
		"The change would lose data. If this environment's WebMCP data can go, add --schema-mode ForceSync.",
	},
	{
		regexp.MustCompile(`(?i)already (declared|defined|exists)|multiple apps`),
		"Another extension has one of our object ids or names. Uninstall it, or renumber ours within 50000-99999.",
	},
	{
		regexp.MustCompile(`(?i)AL1024|dependenc|runtime version|could not be (found|loaded)`),
		"The environment may be too old: compare its version with application and runtime in al/app/app.json.",
	},
	{
		regexp.MustCompile(`(?i)production`),
		"Only a sandbox takes a direct publish. Add --production for the steps in the admin center.",
	},
	{
		regexp.MustCompile(`(?i)permission|forbidden`),
		"The user needs the permission set EXTEN. MGT. - ADMIN or SUPER.",
	},
}

func explain(output string, target Target) error {
	match := serverMessage.FindStringSubmatch(output)
	if match == nil {
		if strings.Contains(output, "Authentication required") {
			return fmt.Errorf("the al tool has no credentials. %s", target.signInAdvice())
		}
		return fmt.Errorf("publishing failed, and the al tool gave no reason: it gives none for a refused sign-in or a lost connection.\n%s\n"+
			"After a lost connection the app may have arrived all the same: look in Extension Management", target.accessAdvice())
	}
	fix := "Mend that and publish again."
	for _, known := range fixes {
		if known.words.MatchString(match[1]) {
			fix = known.fix
			break
		}
	}
	return fmt.Errorf("Business Central refused the app: %s\nLikely fix: %s", match[1], fix)
}

func (t Target) accessAdvice() string {
	if t.EnvironmentType == OnPrem {
		return fmt.Sprintf("%s\nCheck that the server's developer endpoint is on (DeveloperServicesEnabled) and that port %s is open.", t.signInAdvice(), t.Port)
	}
	return t.signInAdvice() + "\nCheck the environment's name and type in the admin center."
}

func (t Target) signInAdvice() string {
	switch {
	case t.usesPassword():
		return fmt.Sprintf("Check %s and %s.", userVariable, passwordVariable)
	case t.EnvironmentType == OnPrem && t.Authentication == "Windows":
		return "Check that your Windows account is a user of this server."
	case os.Getenv(tokenVariable) != "":
		return fmt.Sprintf("%s is set and may have expired: renew or unset it.", tokenVariable)
	case t.Tenant != "":
		return fmt.Sprintf("Sign in with `al auth login --tenant %s`.", t.Tenant)
	}
	return "Sign in with `al auth login`."
}
