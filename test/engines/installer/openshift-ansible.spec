Name:    tiny-installer
Version: 3.11.146
Release: 1%{?dist}
