//! A store under a prefix in S3, or in a service that speaks its protocol.
//!
//! An object is streamed into the analysis. A prefix is copied to a temporary folder first, so that it is read
//! exactly as that folder would be.

mod client;
mod download;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, OnceLock};

use futures_util::TryStreamExt;
use object_store::path::Path as Key;
use object_store::{ObjectMeta, ObjectStore, ObjectStoreExt};
use rayon::prelude::*;

use self::client::{Client, reason};
use self::download::Download;
use super::{Bundle, Credentials, Fetched, File, S3_SCHEME, Store, cannot};
use crate::Input;

pub fn open(url: &str, credentials: Credentials) -> io::Result<Box<dyn Store>> {
    Ok(Box::new(Prefix::new(url, credentials)?))
}

/// The object at `url`, or else all the objects below it as one folder.
pub fn input(url: &str, credentials: Credentials) -> io::Result<Input> {
    let prefix = Prefix::new(url, credentials)?;
    // A failed HEAD has no body to say why, so the listing that follows is left to explain a refusal.
    let is_object = !url.ends_with('/')
        && !prefix.key.as_ref().is_empty()
        && match prefix.client.wait(prefix.client.bucket.head(&prefix.key)) {
            Ok(object) => object.size > 0,
            Err(object_store::Error::NotFound { .. } | object_store::Error::PermissionDenied { .. }) => false,
            Err(error) => return Err(cannot("read", url, reason(error))),
        };
    let name = url.trim_end_matches('/');
    if is_object { Ok(prefix.stream(name, Arc::default())) } else { prefix.spool(name) }
}

/// What a bundle's name stands for.
#[derive(Debug, Default)]
pub struct Shape {
    object: bool,
    prefix: bool,
}

struct Prefix {
    client: Arc<Client>,
    /// With no `/` at its end.
    url: String,
    key: Key,
}

impl Prefix {
    fn new(url: &str, credentials: Credentials) -> io::Result<Self> {
        let path = url.strip_prefix(S3_SCHEME).unwrap_or(url);
        let (bucket, key) = path.split_once('/').unwrap_or((path, ""));
        if bucket.is_empty() || !bucket.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-._".contains(&byte)) {
            return Err(cannot("open", url, "write it as s3://BUCKET/PREFIX"));
        }
        let key = Key::parse(key).map_err(|error| cannot("open", url, error))?;
        let client = Client::new(bucket, credentials).map_err(|reason| cannot("open", url, reason))?;
        Ok(Self { client: Arc::new(client), url: url.trim_end_matches('/').to_owned(), key })
    }

    fn child(&self, name: &str) -> io::Result<Self> {
        let url = format!("{}/{name}", self.url);
        // `parse` keeps a key as it is; `from` and `join` would percent-encode it.
        let key = Key::parse(format!("{}/{name}", self.key)).map_err(|error| cannot("open", &url, error))?;
        Ok(Self { client: Arc::clone(&self.client), url, key })
    }

    fn request<T>(&self, action: &str, request: impl Future<Output = object_store::Result<T>>) -> io::Result<T> {
        self.client.wait(request).map_err(|error| cannot(action, &self.url, reason(error)))
    }

    /// Visits every object below the prefix, a page at a time, with its name relative to the prefix.
    fn list(&self, mut visit: impl FnMut(&str, &ObjectMeta)) -> io::Result<()> {
        let mut objects = self.client.bucket.list(Some(&self.key));
        while let Some(object) = self.request("list", objects.try_next())? {
            let name = object.location.as_ref().strip_prefix(self.key.as_ref()).unwrap_or_default();
            match name.trim_start_matches('/') {
                "" => {}
                name => visit(name, &object),
            }
        }
        Ok(())
    }

    fn stream(&self, name: &str, interruption: Arc<OnceLock<String>>) -> Input {
        let (client, key) = (Arc::clone(&self.client), self.key.clone());
        Input::stream(name, move || {
            let download = Download::new(Arc::clone(&client), key.clone(), Arc::clone(&interruption));
            Ok(Box::new(download) as Box<dyn Read + Send>)
        })
    }

    fn spool(&self, name: &str) -> io::Result<Input> {
        // An empty object holds no line, and is how consoles mark a folder.
        let mut names = BTreeSet::new();
        self.list(|name, object| names.extend((object.size > 0).then(|| name.to_owned())))?;
        if names.is_empty() {
            return Err(cannot("read", &self.url, "no object with any content has this key or prefix"));
        }
        let folder = tempfile::tempdir().map_err(|error| cannot("make a temporary folder for", &self.url, error))?;
        names.par_iter().try_for_each(|name| {
            let object = self.child(name)?;
            let file = file_name(name, &names);
            object.copy_to(folder.path(), Path::new(&file)).map_err(|error| cannot("copy", &object.url, error))
        })?;
        Ok(Input::temporary_folder(name, folder))
    }

    fn copy_to(&self, folder: &Path, name: &Path) -> io::Result<()> {
        // On Windows a key can hold `..\` or `C:`.
        if !name.components().all(|component| matches!(component, Component::Normal(_))) {
            return Err(io::Error::other("its key leads out of the prefix"));
        }
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        let mut download = Download::new(Arc::clone(&self.client), self.key.clone(), Arc::default());
        io::copy(&mut download, &mut fs::File::create_new(path)?).map(drop)
    }
}

impl Store for Prefix {
    fn address(&self) -> io::Result<PathBuf> {
        Ok(PathBuf::from(&self.url))
    }

    fn bundles(&self, depth: usize, wanted: &mut dyn FnMut(&str) -> bool) -> io::Result<Vec<Bundle>> {
        let mut bundles = BTreeMap::<String, Option<Bundle>>::new();
        self.list(|key, object| {
            let cut = key.match_indices('/').nth(depth.saturating_sub(1)).map_or(key.len(), |(index, _)| index);
            let (name, inner) = key.split_at(cut);
            let marks_a_level = object.size == 0 && name.split('/').count() < depth;
            if marks_a_level {
                return;
            }
            let new = || wanted(name).then(|| Bundle { name: name.to_owned(), ..Bundle::default() });
            let Some(bundle) = bundles.entry(name.to_owned()).or_insert_with(new) else { return };
            let version = object.e_tag.clone().unwrap_or_else(|| object.last_modified.to_rfc3339());
            bundle.add_file(inner.as_bytes(), object.size, version.as_bytes());
            bundle.shape.object |= inner.is_empty() && object.size > 0;
            bundle.shape.prefix |= !inner.is_empty();
        })?;
        Ok(bundles.into_values().flatten().collect())
    }

    fn fetch(&self, bundle: &Bundle) -> io::Result<Fetched> {
        let place = self.child(&bundle.name)?;
        let mut fetched = Fetched::default();
        if bundle.shape.object {
            fetched.inputs.push(place.stream(&bundle.name, Arc::clone(&fetched.interruption)));
        }
        if bundle.shape.prefix || !bundle.shape.object {
            fetched.inputs.push(place.spool(&bundle.name)?);
        }
        Ok(fetched)
    }

    fn probe(&self) -> io::Result<()> {
        self.request("list", self.client.bucket.list(Some(&self.key)).try_next()).map(drop)
    }

    fn create(&self) -> io::Result<()> {
        Ok(())
    }

    fn files(&self) -> io::Result<Vec<File>> {
        let mut files = Vec::new();
        self.list(|name, object| {
            files.extend((!name.contains('/')).then(|| File { name: name.to_owned(), bytes: object.size }));
        })?;
        Ok(files)
    }

    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        let file = self.child(name)?;
        file.request("read", async { self.client.bucket.get(&file.key).await?.bytes().await }).map(Vec::from)
    }

    fn write(&self, name: &str, content: Vec<u8>) -> io::Result<()> {
        let file = self.child(name)?;
        file.request("write", self.client.bucket.put(&file.key, content.into())).map(drop)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        let file = self.child(name)?;
        file.request("remove", self.client.bucket.delete(&file.key))
    }
}

/// A key may also be the prefix of others, which no file can be. It is then numbered like a copy in an archive.
fn file_name(key: &str, keys: &BTreeSet<String>) -> String {
    let folder = format!("{key}/");
    let is_prefix = keys.range(folder.clone()..).next().is_some_and(|next| next.starts_with(&folder));
    if is_prefix { format!("{key} (2)") } else { key.to_owned() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_that_is_also_a_prefix_gets_a_name_beside_that_folder() {
        let keys = ["etcd", "etcd-1", "etcd.log", "etcd/0.log", "kube"].map(str::to_owned).into();
        let names = ["etcd", "etcd.log", "etcd/0.log", "kube"].map(|key| file_name(key, &keys));
        assert_eq!(names, ["etcd (2)", "etcd.log", "etcd/0.log", "kube"]);
    }
}
