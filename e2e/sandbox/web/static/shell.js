// The top document: picks the user and company, and holds the client frame.

const query = new URLSearchParams(location.search);

for (const picker of document.querySelectorAll("select")) {
  // A pick outlasts the link that was open when it was made, unless a link names its own.
  const remembered = localStorage.getItem(picker.name);
  const known = [...picker.options].some((option) => option.value === remembered);
  const chosen = query.get(picker.name) ?? (known ? String(remembered) : picker.value);
  query.set(picker.name, chosen);
  picker.value = chosen;
  picker.onchange = () => {
    localStorage.setItem(picker.name, picker.value);
    const url = new URL(location.href);
    url.searchParams.set(picker.name, picker.value);
    location.assign(url);
  };
}

query.set("runinframe", "1");
const frame = Object.assign(document.createElement("iframe"), { className: "designer-client-frame", title: "Client", src: `/?${query}` });
frame.onload = () => frame.focus();
document.body.append(frame);

export {};
