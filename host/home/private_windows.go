package home

import (
	"fmt"

	"golang.org/x/sys/windows"
)

// MakePrivate closes a folder and all that is made in it to everyone but this user. It fails for someone else's.
func MakePrivate(dir string) error {
	user, err := windows.GetCurrentProcessToken().GetTokenUser()
	if err != nil {
		return err
	}
	current, err := windows.GetNamedSecurityInfo(dir, windows.SE_FILE_OBJECT, windows.OWNER_SECURITY_INFORMATION)
	if err != nil {
		return fmt.Errorf("reading the owner of %s: %w", dir, err)
	}
	// What an elevated process makes belongs to the Administrators group.
	owner, _, err := current.Owner()
	if err != nil || owner == nil || !(owner.Equals(user.User.Sid) || owner.IsWellKnown(windows.WinBuiltinAdministratorsSid)) {
		return fmt.Errorf("%s is not a folder of this user's own", dir)
	}
	// Protected from the parent's entries, with one of its own: full access for this user, inherited by the contents.
	wanted, err := windows.SecurityDescriptorFromString("D:P(A;OICI;FA;;;" + user.User.Sid.String() + ")")
	if err != nil {
		return err
	}
	list, _, err := wanted.DACL()
	if err != nil {
		return err
	}
	const protectedList = windows.DACL_SECURITY_INFORMATION | windows.PROTECTED_DACL_SECURITY_INFORMATION
	return windows.SetNamedSecurityInfo(dir, windows.SE_FILE_OBJECT, protectedList, nil, nil, list, nil)
}
