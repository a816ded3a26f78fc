package extension

import (
	"crypto/sha256"
	"encoding/base64"
	"testing"

	"github.com/tidwall/gjson"

	"bcwebmcp/al"
)

func TestTheIDFollowsFromTheKey(t *testing.T) {
	key, _ := base64.StdEncoding.DecodeString(gjson.GetBytes(Files(Options{})["manifest.json"], "key").Str)
	sum := sha256.Sum256(key)
	var id []byte
	for _, b := range sum[:16] {
		id = append(id, 'a'+b>>4, 'a'+b&15)
	}
	if string(id) != ID {
		t.Errorf("the key gives %s", id)
	}
}

func TestByDefaultOnlyBCOnlineIsAllowedOneEnvironmentAtATime(t *testing.T) {
	files := Files(Options{})
	manifest := gjson.ParseBytes(files["manifest.json"])
	const online = `["https://businesscentral.dynamics.com:443/*"]`
	if manifest.Get("host_permissions").Raw != online || manifest.Get("content_scripts.0.matches").Raw != online || manifest.Get("version").Str != al.Version() {
		t.Errorf("the manifest is %s", manifest.Raw)
	}
	if origins := string(files["origins.json"]); origins != `{"consented":[],"multitenant":["https://businesscentral.dynamics.com"]}` {
		t.Errorf("the origins are %s", origins)
	}
}
